#pragma once

// For the policies' functions that run for every move. A search is fast only if they and the loop become one function,
// and left to itself the compiler stops short of that, at twice the time.
#if defined(__GNUC__)
#define WAYFRONT_INLINE __attribute__((always_inline))
#else
#define WAYFRONT_INLINE
#endif

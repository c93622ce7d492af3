#pragma once

#include <type_traits>

namespace wayfront {

template <class Signature>
class FunctionRef;

// A reference to anything that can be called, for passing down. It must not outlive what it refers to.
template <class Result, class... Parameters>
class FunctionRef<Result(Parameters...)> {
 public:
  template <class Function>
    requires(!std::is_same_v<Function, FunctionRef>)
  FunctionRef(const Function& function)
      : function_(&function), call_([](const void* erased, Parameters... parameters) -> Result {
          return (*static_cast<const Function*>(erased))(parameters...);
        }) {}

  Result operator()(Parameters... parameters) const { return call_(function_, parameters...); }

 private:
  const void* function_;
  Result (*call_)(const void*, Parameters...);
};

}  // namespace wayfront

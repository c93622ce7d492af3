// Starts the service worker once the page has loaded, so that its downloads do not hold up the first view.

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register('./service-worker.js', { updateViaCache: 'none' });
  } catch {
    // Private windows and plain HTTP have none. The site then works online only.
  }
}

if (import.meta.env.PROD) addEventListener('load', () => void register());

export {};

// The bundle is built so that its packages read `window` and a few other globals from this
// object (see javascript.py). It must exist before any of them loads. browser.js fills it.

globalThis.__browser = {};

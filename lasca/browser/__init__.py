"""The only code that touches the browser: events, the DOM, storage and the worker."""

// Runs before a page's own scripts, and reports each uncaught error and each breach of the
// Content-Security-Policy to a place that outlives the page.
(report) => {
  window.faults = [];
  const note = (fault) => {
    faults.push(fault);
    report(`${fault} at ${location.pathname}${location.search}`);
  };
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}

// Runs in the head, so that the guide does not flash before a form. If the runtime never starts, the guide returns.
if (location.hash) {
  const { classList } = document.documentElement;
  classList.add("opening");
  addEventListener("load", () => classList.remove("opening"));
}

// What the benchmarks of loading and of typing share.
import { formOf } from "../support/forms.js";

/** Five types in turn; every fifth question depends on the first of its five. */
export const mixedForm = (count) =>
  formOf(
    ...Array.from({ length: count }, (_, index) => ({
      label: `What do you think of part ${index} of the plan?`,
      type: ["text", "radio", "multiselect", "select", "textarea"][index % 5],
      options: [1, 2, 3].includes(index % 5) ? ["Keep it", "Change it", "Drop it", "Ask later"] : undefined,
      showIf: index % 5 === 4 ? { id: `q${index - 4}` } : undefined,
    })),
  );

/** A table of invoice lines, with a total. */
export const tableForm = (count) =>
  formOf({
    type: "repeat",
    label: "Line",
    questions: [
      { id: "item", type: "text", label: "Item" },
      { id: "kind", type: "select", label: "Kind", options: ["Goods", "Service", "Travel"] },
      { id: "count", type: "number", label: "Count" },
      { id: "price", type: "number", label: "Price", sum: true },
    ],
    prefill: Array.from({ length: count }, (_, at) => ({
      item: `Item ${at + 1}`,
      kind: "Goods",
      count: "2",
      price: `${10 + at}.5`,
    })),
  });

function instrument() {
  const afterPaint = (report) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => report(performance.now());
      port2.postMessage(0);
    });
  window.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      // On a phone, our table shows a line for each entry, and no input until one is opened.
      if (!document.querySelector("input, .table-card")) return;
      observer.disconnect();
      afterPaint(resolve);
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  addEventListener("keydown", ({ timeStamp }) => {
    window.typed = new Promise((resolve) =>
      addEventListener("input", () => afterPaint((now) => resolve(now - timeStamp)), { once: true }),
    );
  });
}

export async function onSlowPhone(browser, url, measure, width = 390) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  await page.addInitScript(instrument);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1.6e6 / 8,
    uploadThroughput: 0.75e6 / 8,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // A new profile is busy for a moment.
  await page.waitForTimeout(500);
  await page.goto(url);
  const result = await measure(page);
  await page.close();
  return result;
}

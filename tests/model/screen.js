// A person's eyes and fingers on the page.
import { setTimeout as pause } from "node:timers/promises";

/** Runs in the page. */
function look() {
  const onShow = (selector, scope = document) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const nameOf = (input) => input.ariaLabel ?? input.labels[0].textContent.trim();
  const input = (name) => onShow("input, textarea").find((element) => nameOf(element) === name);
  const typed = (name) => input(name)?.value ?? "";
  const isInView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  };
  function rowChoice(name) {
    const row = onShow("tbody").find((element) => element.textContent.startsWith(name));
    return row?.matches(".defaulted") ? "untouched" : row?.querySelector(":checked")?.value;
  }
  const ranked = onShow("ol li").map((row) => [...row.children].map((part) => part.textContent));
  const parts = onShow(".entry-line");
  const itemOf = (entry) =>
    onShow("input", entry)[0]?.value ?? entry.querySelector(".line-title bdi:last-of-type")?.textContent ?? "";
  function markOf(passage) {
    const wording = passage.querySelector(".wording").cloneNode(true);
    const struck = passage.matches(".struck");
    for (const part of wording.querySelectorAll(struck ? ".unseen" : ".unseen, del")) part.remove();
    const comment = passage.querySelector(".passage-comment bdi")?.textContent ?? "";
    return { wording: wording.textContent.trim(), struck, comment };
  }
  // biome-ignore lint/performance/useDomNodeTextContent: only rendered text is seen
  const text = document.body.innerText;
  return {
    contents: {
      approve: input("Yes")?.checked || (input("No")?.checked ? false : null),
      name: typed("Name"),
      needs: ["Login", "Search", "Export"].filter((option) => input(option)?.checked),
      why: typed("Why"),
      order: ranked.filter(([place]) => place !== "–").map(([, option]) => option),
      react: rowChoice("react"),
      vite: rowChoice("vite"),
      guests: onShow(".entry:not(.opened) input").map(({ value }) => value),
      subject: typed("Subject"),
      parts: parts.map(itemOf),
      removed: parts.flatMap((entry, at) => (entry.dataset.mark === "removed" ? at + 1 : [])),
      marks: onShow(".passage").map(markOf),
      note: typed("Approve: Note"),
      comment: typed("Comment"),
      reason: typed("Reason (optional)"),
      withAnswers: !!input("Include my answers so far")?.checked,
      declining: text.includes("You are declining"),
    },
    markedAsChanged: {
      subject: onShow("button").some((button) => button.textContent === "Subject: Restore"),
      parts: parts.map((entry) => entry.querySelector(".line .tag")?.textContent ?? ""),
    },
    output: typed("Answer JSON"),
    text,
    title: document.title,
    buttons: onShow("button").map((button) => button.textContent),
    mainButtons: onShow("button.primary").map((button) => button.textContent),
    warnsOfStorage: onShow("p").some(
      (line) => /(cannot save|not saving).* draft/.test(line.textContent) && isInView(line),
    ),
  };
}

export const see = (page) => page.evaluate(look);

export const button = (page, name) => page.getByRole("button", { name, exact: true });

const lastTaps = new WeakMap();

/** Taps one spot of the screen `times` times, whatever has come to lie there meanwhile. */
export async function tap(target, times = 1) {
  const page = target.page();
  await target.waitFor();
  const spot = await target.evaluate((element) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  // Nobody aims at a new target as fast as a test does. On the same spot, that would be a double tap.
  const last = lastTaps.get(page);
  if (last && Math.hypot(spot.x - last.x, spot.y - last.y) < 20) await pause(Math.max(0, last.at + 750 - Date.now()));
  await page.mouse.click(spot.x, spot.y, { clickCount: times });
  lastTaps.set(page, { ...spot, at: Date.now() });
}

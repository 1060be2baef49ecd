// Stands in for a game's program until that arrives. It sizes the empty board of the HTML, and
// keeps the keys and taps that are made meanwhile, to make them again on the real board.
{
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const MOST_KEPT = 100;

  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

  // The Content-Security-Policy forbids `style` attributes.
  for (const part of all("[data-style]")) part.style.cssText = part.dataset.style ?? "";
  const measure = () => {
    for (const field of all(".empty .field-of-play")) {
      field.style.setProperty("--w", `${field.clientWidth}px`);
      field.style.setProperty("--h", `${field.clientHeight}px`);
    }
  };
  measure();

  // The board is that of the usual game, and must not name it as the one that was asked for.
  const neutral = ["lang", "seed"];
  if (location.hash || [...new URLSearchParams(location.search).keys()].some((name) => !neutral.includes(name))) {
    for (const part of all(".empty")) part.classList.add("unnamed");
  }

  /** @type {(button: Element) => string} */
  const label = (button) => `${button.getAttribute("aria-label")} ${button.textContent}`;

  /** @type {(key: KeyboardEvent) => void} */
  const press = ({ key, code, shiftKey }) => {
    const given = { key, code, shiftKey, bubbles: true, cancelable: true };
    const target = document.activeElement ?? document.body;
    // A key that is made by a script types nothing by itself.
    if (target.dispatchEvent(new KeyboardEvent("keydown", given))) {
      if (key === "Backspace") document.execCommand("delete");
      else if (key.length === 1) document.execCommand("insertText", false, key);
    }
    target.dispatchEvent(new KeyboardEvent("keyup", given));
  };

  /** @type {(() => void)[]} */
  const kept = [];
  const waiting = new AbortController();
  const { signal } = waiting;
  /** @type {(event: Event) => Element | null} */
  const aim = ({ target }) => (target instanceof Element ? target.closest("a, button") : null);
  /** @type {(input: () => void) => unknown} */
  const keep = (input) => kept.length < MOST_KEPT && kept.push(input);

  addEventListener("keydown", (key) => {
    const isClick = aim(key) && [" ", "Enter"].includes(key.key);
    if (!(isClick || key.repeat || key.ctrlKey || key.metaKey || key.altKey)) keep(() => press(key));
  }, { signal });
  addEventListener("click", (click) => {
    const button = aim(click);
    if (button?.closest(".empty")) keep(() => all("button").find((own) => label(own) === label(button))?.click());
  }, { signal });
  addEventListener("resize", measure, { signal });
  // As on the real board, a clicked button takes no focus.
  addEventListener("mousedown", (down) => aim(down)?.closest(".empty") && down.preventDefault(), { signal });

  const arrival = new MutationObserver(() => {
    arrival.disconnect();
    waiting.abort();
    const isOver = ["won", "lost"].includes(main.dataset.phase ?? "");
    if (document.documentElement.dataset.first === "game" && !isOver) for (const input of kept) input();
  });
  arrival.observe(main, { attributeFilter: ["data-phase"] });
}

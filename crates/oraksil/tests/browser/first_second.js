// Keeps in `emptied` the board and the tools as the program first makes them, before they are
// measured, and without the marks that only a live game may carry.
new MutationObserver(() => {
  const MARKS = /^(id|for|tabindex|data-(action|best|card|focus|guess|hold|key|level|lines|moves|next|pad|score|state|tile|timer|well))$/;
  const emptied = (parts) => {
    const box = document.createElement("div");
    box.className = "empty";
    box.dataset.in = document.documentElement.lang;
    box.append(...[...parts].map((part) => part.cloneNode(true)));
    for (const part of box.querySelectorAll("*")) {
      if (part.getAttribute("style")) part.dataset.style = part.getAttribute("style");
      for (const name of part.getAttributeNames()) if (name === "style" || MARKS.test(name)) part.removeAttribute(name);
      if (part.matches("input")) part.readOnly = true;
    }
    return `${box.outerHTML.replace(/<!--.*?-->/g, "").replace(/></g, ">\n<")}\n`;
  };
  window.emptied ??= {
    tools: emptied(document.querySelector(".marquee .tools").children),
    board: emptied([document.querySelector(".stage")]),
  };
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });

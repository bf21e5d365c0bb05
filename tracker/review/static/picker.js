// A dialog that asks for one of some choices, by mouse or by typing; and the parts that lists are made of.
"use strict";

// Text is always a text node, so that no name can become markup.
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function toolLabel({ name, colour }) {
  const swatch = element("i");
  swatch.style.background = colour ?? "transparent";
  return element("span", { className: "tool", title: name }, swatch, element("bdi", {}, name));
}

// Choices are {name, colour, note, value}. With `canName`, what is typed can be chosen as a new tool.
// Resolves to the value chosen, or to null.
function pick(title, choices, canName) {
  const dialog = byId("picker"), input = byId("picker-text"), list = byId("picker-list");
  const key = (name) => name.toLowerCase().replace(/[\s_-]+/g, "");
  let shown = [], current = 0;
  return new Promise((resolve) => {
    const choose = (choice) => {
      resolve(choice.value);
      dialog.close();
    };
    const render = () => {
      const typed = input.value.trim(), exact = ({ name }) => key(name) === key(typed);
      shown = choices.filter(({ name }) => key(name).includes(key(typed))).sort((a, b) => exact(b) - exact(a));
      if (canName && typed && !choices.some(exact)) shown.push({ name: typed, note: "a new kind of tool", value: typed });
      current = clamp(current, 0, Math.max(0, shown.length - 1));
      list.replaceChildren(...shown.map((choice, place) => element(
        "li", { id: `choice-${place}`, role: "option", ariaSelected: place === current, onclick: () => choose(choice) },
        toolLabel(choice), element("span", { className: "reason" }, choice.note ?? ""),
      )));
      input.setAttribute("aria-activedescendant", `choice-${current}`);
      list.children[current]?.scrollIntoView({ block: "nearest" });
    };
    byId("picker-title").textContent = title;
    input.value = "";
    input.placeholder = canName ? "Type a tool's name" : "Type to narrow the list";
    input.oninput = () => {
      current = 0;
      render();
    };
    input.onkeydown = (event) => {
      if (event.isComposing || !["Enter", "ArrowUp", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "Enter") return shown.length && choose(shown[current]);
      current += event.key === "ArrowUp" ? -1 : 1;
      render();
    };
    dialog.onclose = () => dialog.open || resolve(null); // the last one's closing may be told late
    dialog.showModal();
    render();
  });
}

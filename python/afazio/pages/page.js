// Sends a form without leaving the page, and keeps each text beside its own answer in the history.
// An entry's state is {tab, panels: {name: {fields, answered, html}}}: `answered` are the fields
// that `html` answers. An answer to other fields than those in view is never shown as current.
"use strict";

const panels = Object.fromEntries(
  [...document.querySelectorAll("[role=tabpanel]")].map((panel) => [panel.dataset.tab, panel]),
);
const formOf = (tab) => panels[tab].querySelector("form");
const resultOf = (tab) => panels[tab].querySelector(".result");
const inputsOf = (form) => [...form.querySelectorAll("textarea, input")];
const valueKey = (input) => (input.type === "checkbox" ? "checked" : "value");
const fieldsOf = (form) => inputsOf(form).map((input) => input[valueKey(input)]);

let state = history.state ?? {
  tab: document.querySelector("[role=tab][aria-selected=true]").dataset.tab,
  panels: Object.fromEntries(
    Object.keys(panels).map((tab) => {
      const fields = fieldsOf(formOf(tab));
      return [tab, { fields, answered: fields, html: resultOf(tab).innerHTML }];
    }),
  ),
};
let pending = null;
let saving = 0;

function show() {
  for (const [tab, kept] of Object.entries(state.panels)) {
    inputsOf(formOf(tab)).forEach((input, n) => (input[valueKey(input)] = kept.fields[n]));
    resultOf(tab).innerHTML = kept.html;
    markStale(tab);
  }
  showTab();
}

function showTab() {
  for (const button of document.querySelectorAll("[role=tab]")) {
    const chosen = button.dataset.tab === state.tab;
    button.setAttribute("aria-selected", chosen);
    panels[button.dataset.tab].hidden = !chosen;
  }
}

function markStale(tab) {
  const { fields, answered } = state.panels[tab];
  resultOf(tab).classList.toggle("stale", JSON.stringify(fields) !== JSON.stringify(answered));
}

function markBusy(busy) {
  for (const tab of Object.keys(panels)) panels[tab].setAttribute("aria-busy", tab === busy);
}

// A browser limits the size and the rate of these, and the page must work on if it refuses one.
function remember(method, kept = state) {
  clearTimeout(saving);
  try {
    history[method](kept, "");
  } catch (error) {
    console.warn("The history could not keep this text.", error);
  }
}

function complain(tab, message) {
  const box = Object.assign(document.createElement("section"), { id: "error", role: "alert" });
  box.textContent = message;
  resultOf(tab).replaceChildren(box);
  Object.assign(state.panels[tab], { answered: state.panels[tab].fields, html: box.outerHTML });
  markStale(tab);
  box.scrollIntoView({ block: "nearest" });
}

async function submit(tab, submitter) {
  const form = formOf(tab);
  const body = new URLSearchParams(new FormData(form, submitter));
  const limit = Number(document.querySelector("main").dataset.limit);
  state.panels[tab].fields = fieldsOf(form);
  if (body.toString().length > limit) {
    return complain(tab, `The text is too long: the limit is ${limit.toLocaleString("en")} bytes.`);
  }
  pending?.abort();
  const request = (pending = new AbortController());
  const sent = state.panels[tab].fields;
  markBusy(tab);
  try {
    const response = await fetch("/", { method: "POST", body, signal: request.signal });
    const text = await response.text();
    const page = new DOMParser().parseFromString(text, "text/html");
    const answer = page.querySelector(`[role=tabpanel][data-tab=${tab}]`);
    if (!answer) return complain(tab, JSON.parse(text).error);
    const earlier = structuredClone(state);
    earlier.panels[tab].fields = earlier.panels[tab].answered;
    remember("replaceState", earlier);
    const answered = fieldsOf(answer.querySelector("form"));
    const fields = state.panels[tab].fields === sent ? answered : state.panels[tab].fields;
    state.panels[tab] = { fields, answered, html: answer.querySelector(".result").innerHTML };
    remember("pushState");
    show();
    resultOf(tab).querySelector("section")?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (error.name !== "AbortError") complain(tab, "Afazio does not answer. Is it still running?");
  } finally {
    if (pending === request) markBusy(null);
  }
}

for (const tab of Object.keys(panels)) {
  const form = formOf(tab);
  form.addEventListener("submit", (event) => {
    if (event.submitter?.hasAttribute("formaction")) return;
    event.preventDefault();
    submit(tab, event.submitter);
  });
  form.addEventListener("input", () => {
    state.panels[tab].fields = fieldsOf(form);
    markStale(tab);
    clearTimeout(saving);
    saving = setTimeout(() => remember("replaceState"), 300);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      form.requestSubmit(form.querySelector(".primary"));
    }
  });
}

for (const button of document.querySelectorAll("[role=tab]")) {
  button.addEventListener("click", () => {
    state.tab = button.dataset.tab;
    showTab();
    remember("replaceState");
  });
}

addEventListener("beforeunload", () => remember("replaceState"));
addEventListener("popstate", (event) => {
  // A link within the page makes an entry with no state.
  if (!event.state) return remember("replaceState");
  clearTimeout(saving);
  pending?.abort();
  state = event.state;
  show();
});
show();

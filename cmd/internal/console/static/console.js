// Pages work without this file. It keeps the scroll position across buttons, reloads live pages, and draws lineage.
'use strict';

const RELOAD_MS = 3000;
const DOUBLE_TAP_MS = 800;
const DOUBLE_TAP_PX = 40;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

let latestRequest = 0;
let isPosting = false;
let lastTap = null;

// Outage is an error whose message is the console's own, in the page's language.
class Outage extends Error {}

// fetchMain returns the <main> of a reply, or null if a later request has overtaken it.
async function fetchMain(address, options) {
  const request = ++latestRequest;
  const reply = await fetch(address, options);
  if (reply.status === 401) {
    location.reload();
    return null;
  }
  const main = new DOMParser().parseFromString(await reply.text(), 'text/html').querySelector('main');
  if (!main) throw new Error(reply.statusText);
  if (main.matches('.outage')) throw new Outage(main.querySelector('.notice').textContent.trim());
  return request === latestRequest ? main : null;
}

// identity names a control by what it does and not by where it is, since rows move when a list changes.
function identity(control) {
  const acts = control.form && all('[type=hidden]', control.form).map((input) => input.value);
  const section = control.closest('section')?.id;
  return JSON.stringify([section, control.tagName, control.name, control.getAttribute('href'), acts]);
}

const twinOf = (name) =>
  all('main :is(a, button, input, select, .scroll)').find((control) => identity(control) === name);

// show replaces only the blocks that differ, and keeps the scroll positions and the keyboard's focus.
// A reload leaves forms alone, with what was typed into them and the error that they were given.
function show(main, { isReload, focused = document.activeElement }) {
  const old = document.querySelector('main');
  const offsets = all('section:has(.scroll)')
    .map((section) => [section.id, section.querySelector('.scroll').scrollLeft]);
  const focus = { name: identity(focused), section: focused.closest('section')?.id };
  const blocks = old.querySelector('.blocks');
  if (!blocks || !main.querySelector('.blocks')) {
    old.replaceWith(main);
  } else {
    const sections = all('section', main).map((section) => {
      const current = document.getElementById(section.id);
      return current?.isEqualNode(section) || isReload && current?.matches('.form') ? current : section;
    });
    [...blocks.children].filter((section) => !sections.includes(section)).forEach((section) => section.remove());
    sections.forEach((section, i) => {
      if (blocks.children[i] !== section) blocks.insertBefore(section, blocks.children[i] ?? null);
    });
    old.querySelector('.coverage')?.replaceWith(main.querySelector('.coverage') ?? '');
    all('.toast', main).forEach((notice) => old.append(notice));
  }
  for (const [id, left] of offsets) document.getElementById(id)?.querySelector('.scroll')?.scrollTo(left, 0);
  if (focus.section && !focused.isConnected) {
    (twinOf(focus.name) ?? document.getElementById(focus.section))?.focus({ preventScroll: true });
  }
  document.dispatchEvent(new Event('shown'));
}

function sayOffline(error) {
  const text = error instanceof Outage ? error.message : document.body.dataset.offline;
  const notice = document.querySelector('.offline') ??
    document.querySelector('main').appendChild(document.createElement('p'));
  if (notice.textContent === text) return;
  Object.assign(notice, { className: 'notice error toast offline', role: 'alert', textContent: text });
}

async function post(form) {
  const data = new FormData(form);
  // A browser that is cut off while sending shows no reply. One byte too many is enough to be told of the limit.
  for (const { name, files: [file], dataset } of all('[data-limit]', form)) {
    if (file?.size > dataset.limit) data.set(name, file.slice(0, Number(dataset.limit) + 1), file.name);
  }
  const body = form.enctype === 'multipart/form-data' ? data : new URLSearchParams(data);
  const button = form.querySelector('button');
  all('.toast').forEach((notice) => notice.remove());
  const focused = document.activeElement; // A disabled button loses the focus.
  isPosting = button.disabled = true;
  try {
    const main = await fetchMain(form.getAttribute('action'), { method: 'POST', body });
    // Notes outlast the redrawing of their rows, but for the one that has just been recorded.
    const isRefused = main?.querySelector('.error');
    const notes = all('[name=note]').filter((note) => note.value && (note.form !== form || isRefused));
    const typed = notes.map((note) => [identity(note), note.value]);
    if (main) show(main, { focused });
    for (const [name, value] of typed) Object.assign(twinOf(name) ?? {}, { value });
  } catch (error) {
    sayOffline(error);
  }
  isPosting = button.disabled = false;
  if (document.activeElement === document.body) focused.focus({ preventScroll: true });
}

async function reload() {
  const address = document.querySelector('main').dataset.live;
  if (address && !document.hidden && !isPosting && getSelection().isCollapsed) {
    try {
      const main = await fetchMain(address);
      if (main && !main.dataset.live) throw new Error('not the page');
      if (main) show(main, { isReload: true });
      document.querySelector('.offline')?.remove();
    } catch (error) {
      sayOffline(error);
    }
  }
  setTimeout(reload, RELOAD_MS);
}

function drawLineage(layers) {
  const svg = layers.querySelector('svg');
  const nodes = new Map(all('[data-node]', layers).map((node) => [node.dataset.node, node]));
  const middle = (node) => node.offsetTop + node.offsetHeight / 2;
  const edges = [];
  svg.replaceChildren();
  for (const to of nodes.values()) {
    for (const from of JSON.parse(to.dataset.sources).map((name) => nodes.get(name)).filter(Boolean)) {
      // A line within one layer loops out to the right.
      const isLoop = from.offsetLeft >= to.offsetLeft;
      const x1 = from.offsetLeft + from.offsetWidth;
      const x2 = isLoop ? to.offsetLeft + to.offsetWidth : to.offsetLeft;
      const bend = isLoop ? x1 + Math.min(44, 14 + Math.abs(middle(from) - middle(to)) / 10) : (x1 + x2) / 2;
      const path = svg.appendChild(document.createElementNS(svg.namespaceURI, 'path'));
      const [y1, y2] = [middle(from), middle(to)];
      path.setAttribute('d', `M${x1},${y1} C${bend},${y1} ${bend},${y2} ${x2},${y2}`);
      edges.push({ from, to, path });
    }
  }
  const light = (node, near, far, lit) => {
    lit.add(node);
    for (const edge of edges.filter((e) => e[near] === node && !lit.has(e.path))) {
      light(edge[far], near, far, lit.add(edge.path));
    }
    return lit;
  };
  layers.onpointerover = ({ target }) => {
    const node = target.closest('[data-node]');
    const lit = node ? light(node, 'from', 'to', light(node, 'to', 'from', new Set())) : new Set();
    layers.classList.toggle('tracing', Boolean(node));
    for (const part of all('path, [data-node]', layers)) part.classList.toggle('lit', lit.has(part));
  };
  layers.onpointerleave = layers.onpointerover;
}

function decorate() {
  all('.layers').forEach(drawLineage);
  for (const cell of all('[data-heat]')) cell.style.setProperty('--heat', cell.dataset.heat || 0);
}

// The second half of a double tap may land on whatever has moved under the finger, such as the next member's button.
document.addEventListener('click', (event) => {
  const control = event.target.closest('main :is(a, button)');
  if (!control) return;
  const { timeStamp: at, clientX: x, clientY: y } = event;
  const tap = { at, x, y, name: identity(control), text: control.textContent };
  const isEcho = lastTap && tap.at - lastTap.at < DOUBLE_TAP_MS && tap.name !== lastTap.name &&
    (event.detail ? Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_PX : tap.text === lastTap.text);
  if (isEcho) event.preventDefault();
  else if (control.form?.method === 'post') lastTap = tap;
}, true);
// A preview no longer tells the truth once its form has been changed.
function outdate({ target }) {
  const selector = target.closest('[data-outdates]')?.dataset.outdates;
  if (selector) all(selector).forEach((preview) => { preview.hidden = true; });
}
document.addEventListener('input', outdate);
document.addEventListener('click', (event) => {
  const { target } = event;
  if (!target.dataset.row) return;
  outdate(event);
  const rows = all('div', target.closest('fieldset'));
  const row = target.dataset.row === 'add'
    ? rows.at(-1).insertAdjacentElement('afterend', rows[0].cloneNode(true))
    : target.parentElement;
  all('input, select', row).forEach((input) => { input.value = ''; });
  if (target.dataset.row === 'add') row.querySelector('input, select').focus();
  else if (rows.length > 1) row.remove();
});
document.addEventListener('submit', (event) => {
  const form = event.target;
  if (form.method !== 'post' || !form.closest('main')) return;
  event.preventDefault();
  if (!form.dataset.confirm || confirm(form.dataset.confirm)) post(form);
});
document.addEventListener('change', ({ target }) => {
  if (target.matches('.picker select')) target.form.requestSubmit();
});
document.addEventListener('click', (event) => {
  if (!event.target.matches('.notice .close')) return;
  event.preventDefault();
  event.target.parentElement.remove();
});
// A link may choose another period. Going back must then still show this one.
document.addEventListener('click', ({ target }) => {
  const address = document.querySelector('main').dataset.shown;
  if (address && target.closest('main :is(a, button)')) history.replaceState(null, '', address + location.hash);
});
document.addEventListener('shown', decorate);
addEventListener('resize', decorate);

decorate();
document.querySelector('.tabs [aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
for (const scroll of all('.grid .scroll')) scroll.scrollLeft = scroll.scrollWidth;
setTimeout(reload, RELOAD_MS);

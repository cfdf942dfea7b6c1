// Pages work without this file. It keeps the scroll position across buttons, reloads live pages, and draws the lineage.
'use strict';

const RELOAD_MS = 3000;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

let latestRequest = 0;
let isPosting = false;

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
  return request === latestRequest ? main : null;
}

// show replaces only the blocks that differ, so that the others keep their selection and what was typed into them.
function show(main) {
  const old = document.querySelector('main');
  const ids = (root) => all('section', root).map((section) => section.id).join();
  const offsets = all('section:has(.scroll)').map((section) => [section.id, section.querySelector('.scroll').scrollLeft]);
  if (ids(old) !== ids(main) || !ids(main)) {
    old.replaceWith(main);
  } else {
    for (const section of all('section', main)) {
      const current = document.getElementById(section.id);
      if (!current.isEqualNode(section)) current.replaceWith(section);
    }
    old.querySelector('.coverage')?.replaceWith(main.querySelector('.coverage') ?? '');
    all('.toast', main).forEach((notice) => old.append(notice));
  }
  for (const [id, left] of offsets) document.getElementById(id)?.querySelector('.scroll')?.scrollTo(left, 0);
  document.dispatchEvent(new Event('shown'));
}

function sayOffline() {
  if (document.querySelector('.offline')) return;
  const notice = Object.assign(document.createElement('p'), { className: 'notice error toast offline', textContent: document.body.dataset.offline });
  document.querySelector('main').append(notice);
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
  isPosting = button.disabled = true;
  try {
    const main = await fetchMain(form.getAttribute('action'), { method: 'POST', body });
    if (main) show(main);
  } catch {
    sayOffline();
  }
  isPosting = button.disabled = false;
}

async function reload() {
  const address = document.querySelector('main').dataset.live;
  if (address && !document.hidden && !isPosting && getSelection().isCollapsed) {
    try {
      const main = await fetchMain(address);
      if (main && !main.dataset.live) throw new Error('not the page');
      if (main) show(main);
      document.querySelector('.offline')?.remove();
    } catch {
      sayOffline();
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
      path.setAttribute('d', `M${x1},${middle(from)} C${bend},${middle(from)} ${bend},${middle(to)} ${x2},${middle(to)}`);
      edges.push({ from, to, path });
    }
  }
  const light = (node, near, far, lit) => {
    lit.add(node);
    for (const edge of edges.filter((e) => e[near] === node && !lit.has(e.path))) light(edge[far], near, far, lit.add(edge.path));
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
document.addEventListener('shown', decorate);
addEventListener('resize', decorate);

decorate();
document.querySelector('.tabs [aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
for (const scroll of all('.grid .scroll')) scroll.scrollLeft = scroll.scrollWidth;
setTimeout(reload, RELOAD_MS);

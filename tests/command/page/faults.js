// What is wrong with the looks of the page as it stands.
(() => {
  const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
  const area = (element) => element.getBoundingClientRect();
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const holds = (a, b) => a.left <= b.left + 1 && b.right <= a.right + 1 && a.top <= b.top + 1 && b.bottom <= a.bottom + 1;
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];

  for (const svg of all("svg")) {
    const parts = all("text, rect:not(.water, .pavement, .target), circle.faint, [data-at] path", svg);
    const areas = parts.map(area);
    parts.forEach((part, i) => {
      if (!holds(area(svg), areas[i])) faults.push(`cut off: ${part.outerHTML}`);
      if (areas.slice(0, i).some((other) => meet(other, areas[i]))) faults.push(`overlaps: ${part.outerHTML}`);
    });
  }
  for (const cell of all("td.current")) {
    const { right, top, bottom } = area(cell.closest(".scroller"));
    const view = { left: area(cell.parentElement.firstChild).right, right, top, bottom: Math.min(bottom, innerHeight) };
    if (!holds(view, area(cell))) faults.push("the current cell is out of view");
  }
  return faults;
})();

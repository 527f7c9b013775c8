// Sorts a table by the heading that is clicked. A cell's data-key, if any, stands for its text.
const key = (row, column) => row.cells[column].dataset.key ?? row.cells[column].textContent.trim();

function compare(one, other) {
  if (one === '' || other === '') {
    return (one !== '') - (other !== '');
  }
  const difference = Number(one) - Number(other);
  return Number.isNaN(difference) ? one.localeCompare(other, undefined, { numeric: true }) : difference;
}

function sortBy(heading) {
  const body = heading.closest('table').tBodies[0];
  const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  [...heading.parentElement.cells].forEach((cell) => cell.removeAttribute('aria-sort'));
  heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const column = heading.cellIndex;
  body.append(...[...body.rows].sort((a, b) => sign * compare(key(a, column), key(b, column))));
}

for (const heading of document.querySelectorAll('table.sortable thead th')) {
  // A button can be reached from the keyboard, and its click bubbles up to the heading.
  const button = document.createElement('button');
  button.append(...heading.childNodes);
  heading.append(button);
  heading.addEventListener('click', () => sortBy(heading));
}

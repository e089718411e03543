import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { countUp } from '../../base/range.ts';
import '../styles/chances.css';
import { Mark } from '../parts/bands.tsx';
import { type Cell, type ChartTable, headingOf } from './chart-table.ts';

interface Props {
  readonly table: ChartTable;
  readonly fractions: boolean;
}

const Bar = ({ exact, share }: Cell) => (
  <div class="bar">
    <i style={{ width: exact === '0' ? 0 : `max(2px, ${100 * share}%)` }} />
  </div>
);

const Bars = ({ table: { title, head, rows }, fractions }: Props) => (
  <table class={head.length > 2 ? 'bars several' : 'bars'}>
    <caption class="unseen">{title}</caption>
    <thead>
      <tr>
        {head.map((label, i) => (
          <th key={`${i} ${label}`} scope="col">
            {label}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ label, mark, cells }, r) => (
        <tr key={`${r} ${label}`} class={cells[0]?.tone}>
          <th scope="row" class={mark && 'marked'}>
            {mark && <Mark of={{ mark }} />}
            {label}
          </th>
          {cells.map((cell, c) => (
            <td key={`${c} ${head[c + 1]}`} class={cell.tone}>
              <div class="share">
                <Bar {...cell} />
                <span>{cell.text}</span>
              </div>
              {fractions && cell.exact.includes('/') && <small class="fraction">{cell.exact}</small>}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/** Into how many blocks the columns must be cut to fit across the box. */
function useBlocks(columns: number, shape: string) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(innerWidth);
  const key = `${width} ${shape}`;
  const [cut, setCut] = useState({ key, blocks: 1 });
  const blocks = cut.key === key ? cut.blocks : 1;
  useLayoutEffect(() => {
    const { scrollWidth, clientWidth } = box.current as HTMLElement;
    if (scrollWidth > clientWidth && blocks < columns) setCut({ key, blocks: blocks + 1 });
  }, [key, blocks]);
  useEffect(() => {
    const resized = () => setWidth(innerWidth);
    addEventListener('resize', resized);
    return () => removeEventListener('resize', resized);
  }, []);
  return { box, blocks };
}

/** Columns that do not fit go on below, so that none is off the screen. */
function Heat({ table, fractions }: Props) {
  const { head, rows } = table;
  const title = headingOf(table, fractions);
  const [corner, ...columns] = head;
  const textOf = (cell: Cell) => (fractions ? cell.exact : cell.text);
  const widths = columns.map((_, c) => Math.max(...rows.map(({ cells }) => textOf(cells[c] as Cell).length)));
  const { box, blocks } = useBlocks(columns.length, `${head} ${widths}`);
  const size = Math.ceil(columns.length / blocks);
  return (
    <div ref={box} class={blocks === columns.length ? 'heat cramped' : 'heat'}>
      {countUp(0, Math.ceil(columns.length / size) - 1).map((block) => {
        const inBlock = <T,>(all: readonly T[]) => all.slice(block * size, (block + 1) * size);
        return (
          <table key={block} class={fractions ? 'exact' : ''}>
            <caption class={block > 0 ? 'unseen' : ''}>{block > 0 ? `${title}, continued` : title}</caption>
            <thead>
              <tr>
                <th scope="col">
                  <span class="unseen">{corner}</span>
                </th>
                {inBlock(columns).map((label) => (
                  <th key={label} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ label, cells }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  {inBlock(cells).map((cell, c) => (
                    <td key={columns[c]} class={cell.tone} style={{ '--heat': cell.share }}>
                      {textOf(cell)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        );
      })}
    </div>
  );
}

export const Charts = ({ tables, fractions }: { tables: readonly ChartTable[]; fractions: boolean }) => (
  <div class={`chart-tables of-${tables[0]?.look}`}>
    {tables.map((table, i) => {
      const Chart = table.look === 'heat' ? Heat : Bars;
      return <Chart key={`${i} ${table.title}`} table={table} fractions={fractions} />;
    })}
  </div>
);

import type { SpeedWording } from '@puzzles/stress';
import type { ReactNode } from 'react';

function Timings({ caption, rows }: { caption: string; rows: readonly string[][] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <table className="timings">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(([name, ...figures], index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Where a solution's time goes, and what to do about it. */
export function Speed({ slowest, profile, findings }: SpeedWording): ReactNode {
  return (
    <>
      <h2>Speed</h2>
      <Timings
        caption="The slowest cases:"
        rows={slowest.map(({ input, time }) => [input, time])}
      />
      {profile && (
        <Timings
          caption={profile.title}
          rows={profile.functions.map(({ name, share, calls }) => [name, share, calls])}
        />
      )}
      {findings.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </>
  );
}

import { toSvgPath } from 'lean-qr/extras/svg';
import { correction, generate } from 'lean-qr/nano';

/** The blank border that a camera needs, in modules. */
const MARGIN = 4;

export function QrCode({ text }: { text: string }) {
  const code = generate(text, { minCorrectionLevel: correction.L });
  const side = code.size + 2 * MARGIN;
  return (
    <svg class="qr" role="img" aria-label="QR code of the link" viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}>
      <path d={toSvgPath(code)} />
    </svg>
  );
}

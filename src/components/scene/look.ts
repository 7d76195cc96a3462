import { COLOURS, groupStyle } from '../charts/palette';
import type { Look, PathMark } from './marks';

export function colourOf({ tone, group }: Look): string {
  return tone || group === undefined ? COLOURS[tone ?? 'ink'] : groupStyle(group).colour;
}

export function colourInLegend(look: Look): string {
  return look.faint ? `color-mix(in srgb, ${colourOf(look)} 33%, transparent)` : colourOf(look);
}

/** A held-out row is a diamond, and a mistake is a cross, unless the mark says otherwise. */
export function shapeOf({ shape, group, tone }: PathMark): NonNullable<PathMark['shape']> {
  if (shape) return shape;
  if (group !== undefined) return groupStyle(group).symbol;
  return tone === 'heldOut' ? 'diamond' : tone === 'wrong' ? 'cross' : 'circle';
}

const GLYPHS = { circle: '●', triangle: '▲', square: '■', diamond: '◆', cross: '×', ring: '◯' };

export function glyphOf(mark: PathMark): string {
  if (mark.kind === 'dots') return GLYPHS[shapeOf(mark)];
  return mark.kind === 'areas' ? '■' : mark.dashed ? '╌' : '—';
}

export const MOVE_MILLISECONDS = 450;

export function mayMove(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

import { Bitmap, CLEAR, grid } from '../../../../ui/pixels/bitmap.ts';
import { CAMPAIGN_PERKS } from './campaign/perks.ts';
import { ARMS_PERKS } from './perks/arms.ts';
import { BODY_PERKS } from './perks/body.ts';

const HUD_ICONS = {
  heart: '.rr.rr. rwprrrR rprrrrR rrrrrRR .rrrRR. ..rRR.. ...R...',
  stamina: '...llg. ..llg.. .llg... llllllg ...lgG. ..lgG.. .lG....',
  chest: '.yeeey. yeeeeeY ydddddY yyyfyyY ydykydY yeeyeeY YYYYYYY',
  stairs: 'ww..... 54..... 54ww... 4454... 4454ww. 444454. 3333333',
  skull: '.nwwnn. nwnnnnN nkknkkN nkknkkN nnnknNN .nnnnN. .n.n.N.',
  rook: 'w.rrr.. wrprrr. .RRrrrp dSSSSS. dskssk. Sssssss .SssS..',
  bodkin: 'o.ooo.. ooyoooO oOyyyyy OOyIyIy O.sssss ..Ssxs. ...SS..',
  ladle: '.ww5ww. wwwwwww .5www5. 4SSSSS. 4skssk. 4pssssp .SsxS..',
  wisp: 'yvnvn.. .vnvnv. iIIIIII iIkIIkI iIIIIII .iIkkI. Iii....',
};

type HudIconId = keyof typeof HUD_ICONS;

export const HUD_ICON_IDS = Object.keys(HUD_ICONS) as HudIconId[];

export function hudIcon(id: HudIconId): Bitmap {
  return grid(HUD_ICONS[id]).outlined('k');
}

const PERK_ICONS = { ...ARMS_PERKS, ...BODY_PERKS, ...CAMPAIGN_PERKS };

type PerkIconId = keyof typeof PERK_ICONS;

export const PERK_ICON_IDS = Object.keys(PERK_ICONS) as PerkIconId[];

/** Clear columns at the sides of a drawing do not count towards its middle. */
function centred(drawing: Bitmap, side: number): Bitmap {
  const rows = Array.from({ length: drawing.height }, (_, y) => y);
  const columns = Array.from({ length: drawing.width }, (_, x) => x).filter((x) =>
    rows.some((y) => drawing.at(x, y) !== CLEAR),
  );
  const left = Math.floor((side - 1 - Math.min(...columns) - Math.max(...columns)) / 2);
  return new Bitmap(side, side).stamp(drawing, left, Math.floor((side - drawing.height) / 2));
}

export function perkIcon(id: PerkIconId): Bitmap {
  return centred(grid(PERK_ICONS[id]), 18).outlined('k');
}

import { Container } from 'pixi.js';
import { at } from '../../../../kit/lookup.ts';
import { wantsStillness } from '../../../../ui/appearance.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { Event } from '../../rules/events.ts';
import { beyond, centreOf, distance, isInside, type Point } from '../../rules/geometry.ts';
import type { View } from '../../rules/view-types.ts';
import { ART_PIXEL } from '../pictures.ts';
import { drawBadges } from './badges.ts';
import { Camera } from './camera.ts';
import { Effects } from './effects.ts';
import { type Frame, type Layers, mix } from './frame.ts';
import { drawFurniture } from './furniture.ts';
import { Ground } from './ground.ts';
import { aimOf, drawCrosshair, Hunter } from './hunter.ts';
import { Layer } from './layer.ts';
import { Lighting } from './lighting.ts';
import { Monsters } from './monsters.ts';
import { Particles } from './particles.ts';
import { type Renderer, render } from './renderer.ts';
import { drawRival } from './rival.ts';
import { drawShots } from './shots.ts';

/** The camera leads by this share of the way to the crosshair. */
const LEAD = 0.2;
const LONGEST_LEAD = 80;
const ROOM_PULL = 0.35;
const STICK_CROSSHAIR = 150;
const NO_LEAD: Point = { x: 0, y: 0 };

/** By seat, for those that people play. `pointer` is the mouse, if that is what aims. */
type Aimers = readonly ({ readonly pointer: Point | null } | undefined)[];

/** Draws views and events. It knows nothing of the run, the clock or the controls. */
export class Stage {
  readonly camera: Camera;
  /** Where the last frame had the top of a rival's ghost, in CSS pixels. */
  rivalHead: Point | undefined;
  private readonly renderer: Renderer;
  private readonly root = new Container();
  private readonly layers: Layers;
  private readonly lighting: Lighting;
  private readonly ground = new Ground();
  private readonly hunters: readonly Hunter[];
  private readonly monsters = new Monsters();
  private readonly particles = new Particles();
  private readonly effects: Effects;
  private readonly tuning: Tuning;
  private view: View;
  private before: View;
  /** A duel's other run, at this tick and the one before. */
  private rival: readonly [now?: View, before?: View] = [];
  private time = 0;
  /** The zooms that the canvas was last made and stretched for. */
  private sized = { widest: 0, zoom: 0 };

  constructor(renderer: Renderer, view: View, tuning: Tuning) {
    this.camera = new Camera(view.players.length);
    this.hunters = view.players.map(({ seat }) => new Hunter(seat));
    const { bounds } = this.camera;
    const layers = {
      ground: new Layer(bounds),
      floor: new Layer(bounds),
      standing: new Layer(bounds, 'sorted'),
      glow: new Layer(bounds, 'additive'),
      air: new Layer(bounds),
    };
    this.renderer = renderer;
    this.tuning = tuning;
    this.effects = new Effects(this.particles, this.camera, tuning);
    this.layers = layers;
    this.lighting = new Lighting(bounds, layers.glow);
    this.root.addChild(layers.ground.container, layers.floor.container, layers.standing.container);
    this.root.addChild(this.lighting.sprite, layers.glow.container, layers.air.container);
    this.view = view;
    this.before = view;
  }

  resize(cssWidth: number, cssHeight: number): void {
    this.camera.framing.fit(cssWidth, cssHeight, devicePixelRatio);
    this.sized = { widest: 0, zoom: 0 };
    this.sizeCanvas();
  }

  /** Takes in one tick. */
  advance(view: View, events: readonly Event[]): void {
    const isCut = events.some(({ kind }) => kind === 'arrived' || kind === 'travelled');
    if (isCut) this.camera.framing.cut();
    this.before = isCut || events.some(({ kind }) => kind === 'drawn-in') ? view : this.view;
    this.view = view;
    this.effects.tick(view);
    for (const event of events) {
      if ('hunter' in event) this.hunters[event.hunter]?.hear(event, this.time);
      if (event.kind === 'hit') this.monsters.hit(event.monster, this.time);
      this.effects.show(event, view);
    }
  }

  haunt(rival: View | undefined): void {
    this.rival = [rival, this.rival[0]];
  }

  jump(view: View): void {
    this.before = view;
    this.view = view;
    this.particles.clear();
    this.camera.framing.cut();
  }

  /** `ticks` have passed since the last frame. A replay has no `aimers`. */
  draw(ticks: number, between: number, aimers?: Aimers): void {
    const { view, tuning, camera, lighting, layers } = this;
    const places = view.players.map((player) =>
      mix(at(this.before.players, player.seat), player, between),
    );
    const isAlone = places.length === 1;
    const focus = isAlone
      ? at(places, 0)
      : camera.framing.hold(places, this.arena, ticks, !wantsStillness());
    camera.follow(focus, isAlone ? this.leadFor(aimers?.[0]?.pointer ?? null) : NO_LEAD, ticks);
    this.sizeCanvas();
    this.root.position.set(-camera.bounds.left / ART_PIXEL, -camera.bounds.top / ART_PIXEL);

    const frame: Frame = {
      ...layers,
      view,
      tuning,
      lighting,
      time: this.time,
      between,
      places,
      focus,
    };
    lighting.darken(view.look);
    for (const hunter of this.hunters) hunter.draw(frame);
    this.ground.draw(frame);
    this.particles.draw(frame);
    drawFurniture(frame, camera.bounds);
    this.monsters.draw(frame, this.before, camera.bounds);
    drawShots(frame);
    const head = this.rival[0] && drawRival(frame, this.rival[0], this.rival[1]);
    this.rivalHead = head && camera.toScreen(head);
    if (!isAlone) drawBadges(frame);
    for (const player of view.killedBy ? [] : view.players) {
      const aimer = aimers?.[player.seat];
      const reach = isAlone ? STICK_CROSSHAIR : STICK_CROSSHAIR * 0.75;
      const ahead = beyond(at(places, player.seat), aimOf(player), reach);
      if (aimer || isAlone)
        drawCrosshair(frame, player.seat, aimer?.pointer ? camera.toWorld(aimer.pointer) : ahead);
    }
    for (const layer of Object.values(layers)) layer.flush();
    lighting.flush();
    render(this.renderer, this.root);

    // After drawing, so that even at a low frame rate each flash is seen once.
    this.time += ticks;
    const areas = [...view.rooms, ...view.corridors];
    this.particles.advance(ticks, (place) => areas.some((area) => isInside(place, area)));
  }

  destroy(): void {
    const darkness = this.lighting.sprite.texture;
    this.root.destroy({ children: true });
    darkness.destroy(true);
    this.ground.destroy();
  }

  /** While the camera glides, the canvas is made once for its widest view, and only stretched. */
  private sizeCanvas(): void {
    const { camera, renderer, sized } = this;
    const { framing } = camera;
    const { zoom, goal } = framing;
    const widest =
      zoom < goal && sized.widest > 0 ? Math.min(sized.widest, zoom) : Math.min(zoom, goal);
    if (widest === sized.widest && zoom === sized.zoom) return;
    this.sized = { widest, zoom };
    const [width, height] = [framing.spanAt(widest, 'x'), framing.spanAt(widest, 'y')];
    if (widest !== sized.widest) {
      renderer.resize(width, height);
      this.lighting.resize(width, height);
      const { floor, standing, air } = this.layers;
      if (renderer.name === 'canvas')
        for (const layer of [floor, standing, air]) layer.useSheet(width, height);
    }
    renderer.canvas.style.width = `${width * zoom}px`;
    renderer.canvas.style.height = `${height * zoom}px`;
  }

  /** Measured from the middle of the screen, so that the camera does not chase its own lead. */
  private leadFor(pointer: Point | null): Point {
    const { left, top, right, bottom } = this.camera.bounds;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const target = pointer
      ? this.camera.toWorld(pointer)
      : beyond(middle, aimOf(this.view.player), 1.5 * STICK_CROSSHAIR);
    const share = Math.min(LEAD, LONGEST_LEAD / distance(middle, target));
    const pull = this.pullOfFight();
    return { x: (target.x - middle.x) * share + pull.x, y: (target.y - middle.y) * share + pull.y };
  }

  /** In a locked room the camera leans toward its middle, to show the fight and not the walls. */
  private pullOfFight(): Point {
    const {
      arena,
      view: { player },
    } = this;
    return arena
      ? { x: (arena.x - player.x) * ROOM_PULL, y: (arena.y - player.y) * ROOM_PULL }
      : NO_LEAD;
  }

  /** The middle of the room, while it is locked. */
  private get arena(): Point | undefined {
    const { rooms, room, gates } = this.view;
    const here = rooms.find(({ id }) => id === room);
    return here && gates.length > 0 ? centreOf(here) : undefined;
  }
}

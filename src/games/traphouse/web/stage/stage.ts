import { Container } from 'pixi.js';
import type { Tuning } from '../../content/tuning.ts';
import type { Event } from '../../rules/events.ts';
import { beyond, centreOf, distance, isInside, type Point } from '../../rules/geometry.ts';
import type { View } from '../../rules/view-types.ts';
import { ART_PIXEL, pictures } from '../pictures.ts';
import { Camera } from './camera.ts';
import { Effects } from './effects.ts';
import { type Frame, type Layers, mix } from './frame.ts';
import { drawFurniture } from './furniture.ts';
import { Ground } from './ground.ts';
import { aimOf, Hunter } from './hunter.ts';
import { Layer } from './layer.ts';
import { Lighting } from './lighting.ts';
import { Monsters } from './monsters.ts';
import { Particles } from './particles.ts';
import { type Renderer, render } from './renderer.ts';
import { drawShots } from './shots.ts';

/** The camera leads by this share of the way to the crosshair. */
const LEAD = 0.2;
const LONGEST_LEAD = 80;
const ROOM_PULL = 0.35;
const STICK_CROSSHAIR = 150;

/** Draws views and events. It knows nothing of the run, the clock or the controls. */
export class Stage {
  readonly camera = new Camera();
  private readonly renderer: Renderer;
  private readonly root = new Container();
  private readonly layers: Layers;
  private readonly lighting: Lighting;
  private readonly ground = new Ground();
  private readonly hunter = new Hunter();
  private readonly monsters = new Monsters();
  private readonly particles = new Particles();
  private readonly effects: Effects;
  private readonly tuning: Tuning;
  private view: View;
  private before: View;
  private time = 0;

  constructor(renderer: Renderer, view: View, tuning: Tuning) {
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
    const { camera, renderer } = this;
    camera.fit(cssWidth, cssHeight, devicePixelRatio);
    renderer.resize(camera.width, camera.height);
    renderer.canvas.style.width = `${camera.width * camera.zoom}px`;
    renderer.canvas.style.height = `${camera.height * camera.zoom}px`;
    this.lighting.resize(camera.width, camera.height);
    if (renderer.name !== 'canvas') return;
    const { floor, standing, air } = this.layers;
    for (const layer of [floor, standing, air]) layer.useSheet(camera.width, camera.height);
  }

  /** Takes in one tick. */
  advance(view: View, events: readonly Event[]): void {
    this.before = events.some(({ kind }) => kind === 'arrived' || kind === 'travelled')
      ? view
      : this.view;
    this.view = view;
    this.effects.tick(view);
    for (const event of events) {
      this.hunter.hear(event, this.time);
      if (event.kind === 'hit') this.monsters.hit(event.monster, this.time);
      this.effects.show(event, view);
    }
  }

  jump(view: View): void {
    this.before = view;
    this.view = view;
    this.particles.clear();
  }

  /** `ticks` have passed since the last frame. `pointer` is the mouse, if that is what aims. */
  draw(ticks: number, between: number, pointer: Point | null): void {
    const { view, tuning, camera, lighting, layers } = this;
    const player = mix(this.before.player, view.player, between);
    camera.follow(player, this.leadFor(pointer), ticks);
    this.root.position.set(-camera.bounds.left / ART_PIXEL, -camera.bounds.top / ART_PIXEL);

    const frame: Frame = { ...layers, view, tuning, lighting, time: this.time, between, player };
    lighting.darken(view.look);
    this.hunter.draw(frame);
    this.ground.draw(frame);
    this.particles.draw(frame);
    drawFurniture(frame, camera.bounds);
    this.monsters.draw(frame, this.before, camera.bounds);
    drawShots(frame);
    if (view.player.hp > 0) {
      const { x, y } = pointer
        ? camera.toWorld(pointer)
        : beyond(player, aimOf(view.player), STICK_CROSSHAIR);
      layers.air.put(pictures.crosshair(), x, y);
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
    const { player, rooms, room, gates } = this.view;
    const here = rooms.find(({ id }) => id === room);
    if (!here || gates.length === 0) return { x: 0, y: 0 };
    const { x, y } = centreOf(here);
    return { x: (x - player.x) * ROOM_PULL, y: (y - player.y) * ROOM_PULL };
  }
}

package render

import (
	"math"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func newFollowingRig(t *testing.T, deadZone motion.Vec) *rig {
	catalog := testCatalog()
	catalog.Field = vec(6000, 900)
	catalog.Camera = &scene.Camera{Zoom: 1, MinZoom: 1, MaxZoom: 1, Bounds: true, DeadZone: deadZone}
	return newRig(t, catalog)
}

func TestTheCameraHasADeadZoneAndStaysWithinTheField(t *testing.T) {
	r := newFollowingRig(t, vec(200, 120))
	for tick, step := range [][2]float64{{3000, 3000}, {3090, 3000}, {3150, 3050}, {3000, 3050}, {10, 960}, {7000, 5040}} {
		r.put(ownShip, vec(step[0], 800), scene.Look{})
		r.show(float64(tick))
		if got := r.Camera().Centre(); got != vec(step[1], 450) { // the field is lower than the screen
			t.Errorf("with the ship at %v, the camera is at %v, want %v", step[0], got, step[1])
		}
	}
}

func TestWhatTheCameraFollowsStandsStillOnTheScreen(t *testing.T) {
	r := newFollowingRig(t, motion.Vec{})
	r.put(ownShip, motion.Vec{}, scene.Look{Sprite: loopSprite})
	r.Bodies.Set(ownShip, scene.Body{Path: motion.Path{Origin: vec(2000, 450), Velocity: vec(333, 0)}})
	for tick := 0.0; tick < 10; tick += 0.37 {
		if at := centreOf(r.show(tick)[0]); math.Abs(at.X-canvas.Width/2) > 0.01 {
			t.Fatalf("at tick %v it is drawn at %v", tick, at)
		}
	}
}

func TestALayerHasAParallaxOnEachAxisAndRepeatsOnBoth(t *testing.T) {
	r := newFollowingRig(t, motion.Vec{})
	catalog := r.View().Catalog
	catalog.Field = vec(6000, 6000)
	layer := &catalog.Backgrounds[0].Layers[0]
	*layer = scene.Layer{Parallax: 0.5, ExtraParallaxY: -0.4, Tint: scene.White, Sprite: loopSprite}
	r.SetStage(scene.Stage{Background: 1})
	r.put(ownShip, vec(2000, 2000), scene.Look{})
	if at := centreOf(r.show(1)[1]); at.Sub(vec(515, 115)).Len() > 0.01 {
		t.Errorf("the picture is at %v", at)
	}
	layer.TileY = true
	if quads := len(r.show(2)); quads != 1+1080/30+1 {
		t.Errorf("a column of pictures makes %d quads", quads)
	}
}

func TestASpriteIsStretchedFadedAndFlipped(t *testing.T) {
	r := newRig(t, testCatalog())
	look := scene.Look{Sprite: loopSprite, AutoFlip: true}
	look.ScaleX, look.ScaleY, look.Opacity = scene.FactorOf(2), scene.FactorOf(0.5), scene.FactorOf(0.25)
	r.put(5, vec(100, 100), look)
	for tick, step := range [][2]float64{{0, 60}, {-50, -60}, {0, -60}, {50, 60}} {
		r.Bodies.Set(5, scene.Body{Path: motion.Path{Origin: vec(100, 100), Velocity: vec(step[0], 0)}})
		q := r.show(float64(tick))[0]
		size := vec(float64(q.Corners[3].X-q.Corners[0].X), float64(q.Corners[3].Y-q.Corners[0].Y))
		if size.Sub(vec(step[1], 15)).Len() > 0.01 || q.Tint.A != 0.25 {
			t.Errorf("at a speed of %v, its size is %v and its tint %v", step[0], size, q.Tint)
		}
	}
}

func TestWhatFacesTheViewersAimTurnsAtOnceWithWhatItCarries(t *testing.T) {
	r := newRig(t, testCatalog())
	const gun, muzzle, othersGun = 5, 6, 7
	r.put(gun, motion.Vec{}, scene.Look{Faces: 1})
	r.put(othersGun, motion.Vec{}, scene.Look{Faces: 2})
	r.Bodies.Set(gun, scene.Body{Anchor: ownShip})
	r.Bodies.Set(muzzle, scene.Body{Anchor: gun, Turns: true, Path: motion.Path{Origin: vec(30, 0)}})
	r.View().ShowAim(1, motion.Controls{PointerX: 10, PointerY: 0}, 0)
	tip, _ := r.Pose(muzzle)
	other, _ := r.Pose(othersGun)
	if tip != (motion.Pose{Position: vec(10, 970), Angle: -90}) || other.Angle != 0 {
		t.Errorf("the muzzle is at %v, and the other player's gun at %v", tip, other)
	}
}

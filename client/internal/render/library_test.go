package render

import (
	"bytes"
	"image"
	"image/png"
	"maps"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/scene"
)

// reloadRig is a library whose catalog can be replaced, as by a reload.
type reloadRig struct {
	*Library
	files map[string][]byte // by hash
	read  []string          // the hashes that the library has asked for
}

func newReloadRig(t *testing.T, sizes map[string]image.Point, first *scene.Catalog) *reloadRig {
	t.Helper()
	r := &reloadRig{files: map[string][]byte{}}
	for hash, size := range sizes {
		var file bytes.Buffer
		if err := png.Encode(&file, image.NewGray(image.Rectangle{Max: size})); err != nil {
			t.Fatal(err)
		}
		r.files[hash] = file.Bytes()
	}
	r.Library = NewLibrary(first, r.readAsset, &recorder{})
	t.Cleanup(r.Free)
	r.LoadAll()
	r.useAll()
	r.read = nil
	return r
}

func (r *reloadRig) useAll() {
	for i := range r.Catalog().Sprites {
		r.sheet(scene.Ref(i + 1))
	}
	for i := range r.Catalog().Sounds {
		r.sound(scene.Ref(i + 1))
	}
}

func (r *reloadRig) Revise(catalog *scene.Catalog) {
	r.Library.Revise(catalog)
	r.useAll()
}

func (r *reloadRig) readAsset(ref scene.Ref) []byte {
	hash := r.Catalog().Assets.At(ref).Hash
	r.read = append(r.read, hash)
	return r.files[hash]
}

// catalogOf returns a catalog with a sprite of one frame for each hash.
func catalogOf(hashes ...string) *scene.Catalog {
	catalog := &scene.Catalog{}
	for i, hash := range hashes {
		catalog.Assets = append(catalog.Assets, scene.Asset{Hash: hash})
		catalog.Sprites = append(catalog.Sprites, scene.Sprite{Asset: scene.Ref(i + 1), Scale: 1})
	}
	return catalog
}

func isDrawn(s *sheet) bool {
	var c canvas.Canvas
	c.Clear()
	c.Draw(s.picture, s.place(vec(100, 100), 1), canvas.White())
	return len(c.Quads) > 0
}

func TestReviseDecodesOnlyTheNewPictures(t *testing.T) {
	sizes := map[string]image.Point{"kept": {40, 10}, "old": {10, 10}, "new": {20, 30}}
	r := newReloadRig(t, sizes, catalogOf("kept", "old"))
	kept := r.sheet(1).picture

	next := catalogOf("new", "kept")
	next.Sprites[1].Frames = 4
	r.Revise(next)

	if r.Catalog() != next || len(r.sheets) != 2 {
		t.Fatalf("it has %d sheets, of the catalog %+v", len(r.sheets), r.Catalog())
	}
	if !slices.Equal(r.read, []string{"new"}) {
		t.Errorf("it read %q, want only the new picture", r.read)
	}
	if size := r.sheet(1).size(); size != vec(20, 30) {
		t.Errorf("the new picture's frame is %v", size)
	}
	if moved := r.sheet(2); moved.picture != kept || moved.size() != vec(10, 10) || !isDrawn(moved) {
		t.Errorf("the kept picture, now of four frames, has become %+v", moved)
	}
}

func TestReviseFollowsTheSoundsOfTheNewCatalog(t *testing.T) {
	first := &scene.Catalog{Assets: []scene.Asset{{Hash: "beep"}}, Sounds: []scene.Sound{{Asset: 1}, {}}}
	r := newReloadRig(t, nil, first)
	r.files["boom"] = []byte("boom")
	r.Revise(&scene.Catalog{Assets: []scene.Asset{{Hash: "boom"}}, Sounds: []scene.Sound{{}, {Asset: 1}}})
	want := map[scene.Ref]audio.Sound{1: 0, 2: 1}
	if !maps.Equal(r.sounds, want) || !slices.Equal(slices.Compact(r.read), []string{"boom"}) {
		t.Errorf("it read %q and has the sounds %v, want %v", r.read, r.sounds, want)
	}
}

func TestReviseRepacksTheAtlasOnceReplacedPicturesWasteTooMuch(t *testing.T) {
	large := image.Pt(2048, 1025) // two are just over the limit
	sizes := map[string]image.Point{"kept": {10, 10}, "first": large, "second": large, "small": {20, 20}}
	r := newReloadRig(t, sizes, catalogOf("kept", "first"))
	original := *r.sheet(1)

	r.Revise(catalogOf("kept", "second"))
	if !isDrawn(&original) {
		t.Fatal("one replaced picture freed the atlas")
	}
	r.Revise(catalogOf("kept", "small"))
	if isDrawn(&original) {
		t.Error("two replaced pictures did not free the atlas")
	}
	if want := []string{"second", "kept", "small"}; !slices.Equal(r.read, want) {
		t.Errorf("it read %q, want %q", r.read, want)
	}
	if !isDrawn(r.sheet(1)) || !isDrawn(r.sheet(2)) {
		t.Error("a picture was lost in the repacking")
	}
}

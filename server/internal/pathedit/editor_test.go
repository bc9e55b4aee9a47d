package pathedit_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/pathedit"
)

type testEditor struct {
	pathedit.Editor
	t    *testing.T
	mods string
}

// newTestEditor has a mod m, with the path m:coded in its Lua.
func newTestEditor(t *testing.T) *testEditor {
	e := &testEditor{t: t, mods: t.TempDir()}
	const script = `define.game("m:game", {})
		define.path("m:coded", { keys = { { time = 0 }, { time = 1, ease = "in_out" } } })`
	err := os.CopyFS(e.mods, fstest.MapFS{
		"m/mod.toml":       {Data: []byte("id = 'm'")},
		"m/paths/old.toml": {Data: []byte("# Mine.\r\nkeys = [{time = 0}, {time = 1}]")},
		"m/init.lua":       {Data: []byte(script)},
	})
	if err != nil {
		t.Fatal(err)
	}
	e.Folder = func(mod string) (string, error) { return filepath.Join(e.mods, mod), nil }
	e.Find = func(id string) (motion.Track, string) {
		library, _ := engine.OpenLibrary(fstest.MapFS{}, e.mods, nil)
		match, err := engine.NewMatch(library, engine.Setup{Game: "m:game"})
		if err != nil {
			t.Fatal(err)
		}
		defer match.Close()
		for _, track := range match.Catalog().Tracks {
			if track.ID == id {
				file, _ := match.Source("path", id)
				return track, file
			}
		}
		return motion.Track{}, ""
	}
	return e
}

func (e *testEditor) do(edit protocol.Edit, refusal string) *protocol.Draft {
	e.t.Helper()
	draft := e.Apply(&edit)
	if (refusal == "") != (draft.Refusal == "") || !strings.Contains(draft.Refusal, refusal) {
		e.t.Fatalf("%+v is answered with %q, want %q", edit, draft.Refusal, refusal)
	}
	return draft
}

func TestWhateverIsEditedLoadsAgainAsItWasShown(t *testing.T) {
	e := newTestEditor(t)
	random := rand.New(rand.NewPCG(1, 2))
	e.do(protocol.Edit{Do: protocol.OpenPath, Path: "m:old"}, "")
	verbs := []protocol.EditVerb{
		protocol.PutKey, protocol.PutKey, protocol.PutKey, protocol.DeleteKey, protocol.Undo, protocol.Redo,
		protocol.ToggleLoop, protocol.ToggleSmooth,
	}
	for range 30 {
		for range 10 {
			e.Apply(&protocol.Edit{Do: verbs[random.IntN(len(verbs))], Key: motion.Key{
				ID:       random.IntN(4),
				Time:     3 * random.Float64(),
				Position: motion.Vec{X: 999 * random.NormFloat64(), Y: random.NormFloat64()},
				Angle:    random.NormFloat64(),
				EaseIn:   random.IntN(2) == 0,
				EaseOut:  random.IntN(2) == 0,
				Event:    []string{"", `m:"é\`}[random.IntN(2)],
				Style: motion.Style{
					Scale: float64(random.IntN(4)) / 2,
					Tint:  random.Uint32() >> random.IntN(40),
					Frame: random.IntN(3),
				},
			}})
		}
		draft := e.do(protocol.Edit{Do: protocol.SavePath}, "")
		if loaded, _ := e.Find("m:old"); !cmp.Equal(loaded, draft.Track) || draft.Unsaved {
			t.Fatal(cmp.Diff(draft.Track, loaded))
		}
	}
	text, _ := os.ReadFile(filepath.Join(e.mods, "m/paths/old.toml"))
	if !strings.HasPrefix(string(text), "# Mine.\nversion = 1\n") {
		t.Errorf("the file is\n%s", text)
	}
}

func TestADragIsUndoneAsOneAndARefusalChangesNothing(t *testing.T) {
	e := newTestEditor(t)
	before := e.do(protocol.Edit{Do: protocol.OpenPath, Path: "m:coded"}, "").Track
	for i := range 5 {
		e.do(protocol.Edit{Do: protocol.PutKey, Joins: i > 0, Key: motion.Key{ID: 2, Time: 2 + float64(i)}}, "")
	}
	e.do(protocol.Edit{Do: protocol.PutKey, Key: motion.Key{ID: 2}}, "another key is at 0 seconds")
	e.do(protocol.Edit{Do: protocol.DeleteKey, Key: motion.Key{ID: 2}}, "two keys or more")
	if draft := e.do(protocol.Edit{Do: protocol.Undo}, ""); !cmp.Equal(draft.Track, before) || draft.Unsaved {
		t.Errorf("it is %+v", draft)
	}
	e.do(protocol.Edit{Do: protocol.Undo}, "nothing to undo")
	if draft := e.do(protocol.Edit{Do: protocol.Redo}, ""); draft.Track.Seconds() != 6 {
		t.Errorf("it is %+v", draft)
	}
}

func TestAnUnsavedPathOutlastsTheOpeningOfAnother(t *testing.T) {
	e := newTestEditor(t)
	e.Apply(&protocol.Edit{Do: protocol.OpenPath, Path: "m:old"})
	e.Apply(&protocol.Edit{Do: protocol.ToggleLoop})
	e.Apply(&protocol.Edit{Do: protocol.OpenPath, Path: "m:coded"})
	if draft := e.Apply(&protocol.Edit{Do: protocol.OpenPath, Path: "m:old"}); !draft.Unsaved || !draft.Track.Loop {
		t.Errorf("it has come back as %+v", draft)
	}
	if draft := e.Apply(&protocol.Edit{Do: protocol.Undo}); draft.Unsaved {
		t.Errorf("the undo gives %+v", draft)
	}
}

func TestASaveStaysInsideItsMod(t *testing.T) {
	e, outside := newTestEditor(t), t.TempDir()
	e.do(protocol.Edit{Do: protocol.OpenPath, Path: "m:coded"}, "")
	e.do(protocol.Edit{Do: protocol.SavePath}, "defined in m:init.lua")
	e.do(protocol.Edit{Do: protocol.SavePath, Path: "m:old"}, "already")
	for _, id := range []string{"m:../../x", "../m:x", `m:a\b`, "m:"} {
		e.do(protocol.Edit{Do: protocol.SavePath, Path: id}, "cannot name a file")
	}
	paths := filepath.Join(e.mods, "m", "paths")
	if err := errors.Join(os.RemoveAll(paths), os.Symlink(outside, paths)); err != nil {
		t.Fatal(err)
	}
	e.do(protocol.Edit{Do: protocol.SavePath, Path: "m:new"}, "cannot save")
	if written, _ := os.ReadDir(outside); len(written) > 0 {
		t.Errorf("it wrote %v", written)
	}
}

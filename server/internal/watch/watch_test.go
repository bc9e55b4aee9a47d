package watch_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/watch"
)

var base = fstest.MapFS{
	"mod.toml": {Data: []byte("id = 'base'")},
	"init.lua": {Data: []byte(`define.game("base:campaign", {})`)},
}

// desk is a mod folder that is being watched.
type desk struct {
	*testing.T
	folder  string
	reloads chan *engine.Library
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) path(name string) string { return filepath.Join(d.folder, name) }

func (d *desk) write(name, text string) {
	d.must(os.MkdirAll(filepath.Dir(d.path(name)), 0o755))
	d.must(os.WriteFile(d.path(name), []byte(text), 0o644))
}

func newDesk(t *testing.T) *desk {
	t.Parallel()
	d := &desk{t, filepath.Join(t.TempDir(), "mods"), make(chan *engine.Library, 100)}
	d.write("m/mod.toml", "id = 'm'")
	d.write("m/init.lua", "print('stale')")
	library, err := engine.OpenLibrary(base, d.folder, nil)
	d.must(err)
	d.write("m/init.lua", "print('first')")
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		watch.New(library, []string{d.folder, ""}, slog.New(slog.DiscardHandler)).Run(ctx, func(l *engine.Library) { d.reloads <- l })
	}()
	t.Cleanup(func() { stop(); <-done })
	d.await("first")
	return d
}

// await waits for mods that print something while they load, and returns what those before them printed.
func (d *desk) await(want string) (before []string) {
	d.Helper()
	for {
		select {
		case library := <-d.reloads:
			var lines []string
			match, err := engine.NewMatch(library, engine.Setup{Game: "base:campaign", Print: func(_, line string) {
				lines = append(lines, line)
			}})
			d.must(err)
			match.Close()
			if strings.Join(lines, " ") == want {
				return before
			}
			before = append(before, strings.Join(lines, " "))
		case <-time.After(30 * time.Second):
			d.Fatalf("no reload printed %q; they printed %q", want, before)
		}
	}
}

func TestSavingByRename(t *testing.T) {
	d := newDesk(t)
	for _, word := range []string{"second", "third"} {
		d.write("m/.init.lua.tmp", "print('"+word+"')")
		d.must(os.Rename(d.path("m/init.lua"), d.path("m/init.lua~")))
		d.must(os.Rename(d.path("m/.init.lua.tmp"), d.path("m/init.lua")))
		d.await(word)
	}
}

func TestTwentyFilesAtOnceInNewFolders(t *testing.T) {
	d := newDesk(t)
	d.write("m/init.lua", `local sum = 0 for i = 1, 20 do sum = sum + require("deep.er." .. i) end print(sum)`)
	for _, value := range []int{1, 2} {
		for i := 1; i <= 20; i++ {
			d.write(fmt.Sprintf("m/deep/er/%d.lua", i), fmt.Sprint("return ", value))
		}
		d.await(fmt.Sprint(20 * value))
	}
}

func TestARunOfWritesGivesOneReload(t *testing.T) {
	d := newDesk(t)
	steady, last := true, time.Now()
	for i := 1; i <= 20; i++ {
		d.write(fmt.Sprintf("m/%d.lua", i), "return 1")
		time.Sleep(60 * time.Millisecond)
		steady = steady && time.Since(last) < 100*time.Millisecond // a busy machine can make it otherwise
		last = time.Now()
	}
	d.write("m/init.lua", "print('updated')")
	if before := d.await("updated"); steady && len(before) > 0 {
		t.Errorf("it was reloaded %d times meanwhile", len(before))
	}
}

func TestAFileThatIsBrieflyEmptyIsNeverLoaded(t *testing.T) {
	d := newDesk(t)
	began := time.Now()
	d.write("m/init.lua", "")
	time.Sleep(150 * time.Millisecond)
	d.write("m/init.lua", "print('whole')")
	brief := time.Since(began) < time.Second // a busy machine can make it otherwise
	if before := d.await("whole"); brief && len(before) > 0 {
		t.Errorf("it was reloaded meanwhile, and printed %q", before)
	}
	d.write("m/init.lua", "")
	d.await("")
}

func TestModsComeAndGo(t *testing.T) {
	d := newDesk(t)
	d.write("../elsewhere/mod.toml", "id = 'z'")
	d.write("../elsewhere/init.lua", "print('linked')")
	d.must(os.Symlink(d.path("../elsewhere"), d.path("link")))
	d.await("first linked")
	d.write("../elsewhere/init.lua", "print('edited')")
	d.await("first edited")
	d.must(os.RemoveAll(d.path("m")))
	d.await("edited")

	d.must(os.RemoveAll(d.folder))
	d.write("n/mod.toml", "id = 'n'")
	d.write("n/init.lua", "print('anew')")
	d.await("anew")
}

// fsnotify goes on knowing a folder by its old name, and drops it when another takes that name.
func TestAFolderThatWasRenamedAndReplacedIsStillWatched(t *testing.T) {
	d := newDesk(t)
	d.write("m/lib/word.lua", "return 'one'")
	d.write("m/init.lua", "print((require('lib.word')))")
	d.await("one")
	d.must(os.Rename(d.path("m"), d.path("a")))
	d.write("m/lib/word.lua", "")
	d.write("m/mod.toml", "id = 'z'")
	d.write("m/init.lua", "print('new')")
	d.await("one new")
	d.write("a/lib/word.lua", "return 'two'")
	d.await("two new")
}

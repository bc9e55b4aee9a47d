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

// modFolder is a mod folder that is being watched.
type modFolder struct {
	*testing.T
	folder  string
	reloads chan *engine.Library
}

func (m *modFolder) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m *modFolder) path(name string) string { return filepath.Join(m.folder, name) }

func (m *modFolder) write(name, text string) {
	m.must(os.MkdirAll(filepath.Dir(m.path(name)), 0o755))
	m.must(os.WriteFile(m.path(name), []byte(text), 0o644))
}

func newModFolder(t *testing.T) *modFolder {
	t.Parallel()
	m := &modFolder{t, filepath.Join(t.TempDir(), "mods"), make(chan *engine.Library, 100)}
	m.write("m/mod.toml", "id = 'm'")
	m.write("m/init.lua", "print('stale')")
	library, err := engine.OpenLibrary(base, m.folder, nil)
	m.must(err)
	m.write("m/init.lua", "print('first')")
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		watcher := watch.New(library, []string{m.folder, ""}, slog.New(slog.DiscardHandler))
		watcher.Run(ctx, func(l *engine.Library) { m.reloads <- l })
	}()
	t.Cleanup(func() {
		stop()
		<-done
	})
	m.await("first")
	return m
}

// await waits for mods that print something while they load, and returns what those before them printed.
func (m *modFolder) await(want string) (before []string) {
	m.Helper()
	for {
		select {
		case library := <-m.reloads:
			var lines []string
			match, err := engine.NewMatch(library, engine.Setup{Game: "base:campaign", Print: func(_, line string) {
				lines = append(lines, line)
			}})
			m.must(err)
			match.Close()
			if strings.Join(lines, " ") == want {
				return before
			}
			before = append(before, strings.Join(lines, " "))
		case <-time.After(30 * time.Second):
			m.Fatalf("no reload printed %q; they printed %q", want, before)
		}
	}
}

func TestSavingByRename(t *testing.T) {
	m := newModFolder(t)
	for _, word := range []string{"second", "third"} {
		m.write("m/.init.lua.tmp", "print('"+word+"')")
		m.must(os.Rename(m.path("m/init.lua"), m.path("m/init.lua~")))
		m.must(os.Rename(m.path("m/.init.lua.tmp"), m.path("m/init.lua")))
		m.await(word)
	}
}

func TestTwentyFilesAtOnceInNewFolders(t *testing.T) {
	m := newModFolder(t)
	m.write("m/init.lua", `local sum = 0 for i = 1, 20 do sum = sum + require("deep.er." .. i) end print(sum)`)
	for _, value := range []int{1, 2} {
		for i := 1; i <= 20; i++ {
			m.write(fmt.Sprintf("m/deep/er/%d.lua", i), fmt.Sprint("return ", value))
		}
		m.await(fmt.Sprint(20 * value))
	}
}

func TestABurstOfWritesGivesOneReload(t *testing.T) {
	m := newModFolder(t)
	steady := true
	last := time.Now()
	for i := 1; i <= 20; i++ {
		m.write(fmt.Sprintf("m/%d.lua", i), "return 1")
		time.Sleep(60 * time.Millisecond)
		steady = steady && time.Since(last) < 100*time.Millisecond // a busy machine can make it otherwise
		last = time.Now()
	}
	m.write("m/init.lua", "print('updated')")
	if before := m.await("updated"); steady && len(before) > 0 {
		t.Errorf("it was reloaded %d times meanwhile", len(before))
	}
}

func TestAFileThatIsBrieflyEmptyIsNeverLoaded(t *testing.T) {
	m := newModFolder(t)
	began := time.Now()
	m.write("m/init.lua", "")
	time.Sleep(150 * time.Millisecond)
	m.write("m/init.lua", "print('whole')")
	brief := time.Since(began) < time.Second // a busy machine can make it otherwise
	if before := m.await("whole"); brief && len(before) > 0 {
		t.Errorf("it was reloaded meanwhile, and printed %q", before)
	}
	m.write("m/init.lua", "")
	m.await("")
}

func TestModsComeAndGo(t *testing.T) {
	m := newModFolder(t)
	m.write("../elsewhere/mod.toml", "id = 'z'")
	m.write("../elsewhere/init.lua", "print('linked')")
	m.must(os.Symlink(m.path("../elsewhere"), m.path("link")))
	m.await("first linked")
	m.write("../elsewhere/init.lua", "print('edited')")
	m.await("first edited")
	m.must(os.RemoveAll(m.path("m")))
	m.await("edited")

	m.must(os.RemoveAll(m.folder))
	m.write("n/mod.toml", "id = 'n'")
	m.write("n/init.lua", "print('anew')")
	m.await("anew")
}

// fsnotify goes on knowing a folder by its old name, and drops it when another takes that name.
func TestAFolderThatWasRenamedAndReplacedIsStillWatched(t *testing.T) {
	m := newModFolder(t)
	m.write("m/lib/word.lua", "return 'one'")
	m.write("m/init.lua", "print((require('lib.word')))")
	m.await("one")
	m.must(os.Rename(m.path("m"), m.path("a")))
	m.write("m/lib/word.lua", "")
	m.write("m/mod.toml", "id = 'z'")
	m.write("m/init.lua", "print('new')")
	m.await("one new")
	m.write("a/lib/word.lua", "return 'two'")
	m.await("two new")
}

package install

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine"
)

// stage is a hidden folder within the mod folder, where zips wait until all of them have passed.
// Servers do not look into it, and a file moves out of it in one step.
type stage struct {
	*Installer
	path  string
	files int
}

func (i *Installer) newStage() (*stage, error) {
	if err := os.MkdirAll(i.Folder, 0o755); err != nil {
		return nil, err
	}
	path, err := os.MkdirTemp(i.Folder, ".installing-")
	if err != nil {
		const advice = "name another with --mods, or make one called mods in your data folder"
		return nil, fmt.Errorf("cannot write to the mod folder %s (%w): %s", i.Folder, errors.Unwrap(err), advice)
	}
	return &stage{Installer: i, path: path}, nil
}

func (s *stage) discard() { _ = os.RemoveAll(s.path) } // what is left is hidden, and harmless

func (s *stage) nextFile() string {
	s.files++
	return filepath.Join(s.path, fmt.Sprint(s.files, ".zip"))
}

// fetch copies a zip in, and reads its manifest. The hash may be "" for any.
func (s *stage) fetch(ctx context.Context, place string, limit int64, hash string) (*candidate, error) {
	file, err := os.Create(s.nextFile())
	if err != nil {
		return nil, err
	}
	sum := sha256.New()
	progress := func(have, total int64) { s.reportDownload(place, have, total) }
	_, err = download{place, limit, progress}.to(ctx, io.MultiWriter(file, sum))
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return nil, err
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); hash != "" && !strings.EqualFold(got, hash) {
		return nil, fmt.Errorf("%s is damaged, or has been changed: its SHA-256 hash is %s, and should be %s",
			shown(place), got, hash)
	}
	m, err := engine.DescribeMod(file.Name())
	if err != nil {
		inOurWords := strings.NewReplacer(file.Name(), shown(place), "mod "+filepath.Base(file.Name())+": ", "")
		return nil, errors.New(inOurWords.Replace(err.Error()))
	}
	c := newCandidate(describe(m))
	c.path = file.Name()
	return c, nil
}

func (s *stage) reportDownload(place string, have, total int64) {
	const megabyte = 1e6
	if !isLink(place) {
		return
	}
	status := fmt.Sprintf("Downloading %s: %.1f", filepath.Base(place), float64(have)/megabyte)
	if total <= 0 {
		s.report(status+" MB", 0)
		return
	}
	s.report(fmt.Sprintf("%s of %.1f MB", status, float64(total)/megabyte), float64(have)/float64(total))
}

// fetchOffered gets what an index offers, and holds it to what the index has said.
func (s *stage) fetchOffered(ctx context.Context, c *candidate) error {
	place, err := follow(c.index, c.File)
	if err != nil {
		return fmt.Errorf("cannot get %s from %s: %w", c, shown(c.index), err)
	}
	got, err := s.fetch(ctx, place, c.Size, c.SHA256)
	if err != nil {
		return err
	}
	if got.String() != c.String() {
		return fmt.Errorf("the index says that %s is %s, but it is %s", shown(place), c, got)
	}
	c.path = got.path
	return nil
}

// check loads the new mods, and those that use them, as they will be installed.
func (s *stage) check(chosen selection, added []*candidate) error {
	var paths []string
	for _, c := range added {
		paths = append(paths, c.path)
	}
	after, err := engine.OpenLibraryWith(s.BuiltIn, s.Folder, paths)
	if err != nil {
		return err
	}
	for _, c := range added {
		s.report("Checking "+c.String(), 0)
		if faults := after.Check(c.ID); len(faults) > 0 {
			return fmt.Errorf("%s fails its check: %w", c, faults[0])
		}
	}
	return s.checkUsers(after, chosen, added)
}

// checkUsers objects only to faults that the new mods cause.
func (s *stage) checkUsers(after *engine.Library, chosen selection, added []*candidate) error {
	for _, c := range added {
		for _, user := range chosen.usersOf(c) {
			if slices.Contains(added, user) {
				continue
			}
			faults := after.Check(user.ID)
			if len(faults) == 0 {
				continue
			}
			before, err := engine.OpenLibrary(s.BuiltIn, s.Folder, nil)
			if err != nil {
				return err
			}
			if len(before.Check(user.ID)) == 0 {
				return fmt.Errorf("%s would break %s: %w", c, user, faults[0])
			}
		}
	}
	return nil
}

// commit moves some zips out of the mod folder, and others in. If a move fails, it undoes the rest.
func (s *stage) commit(added []*candidate, removed []string) error {
	var moves [][2]string
	for _, path := range removed {
		moves = append(moves, [2]string{path, s.nextFile()})
	}
	for _, c := range added {
		moves = append(moves, [2]string{c.path, filepath.Join(s.Folder, c.zipName())})
	}
	for i, next := range moves {
		err := move(next[0], next[1])
		if err == nil {
			continue
		}
		for _, done := range slices.Backward(moves[:i]) {
			err = errors.Join(err, move(done[1], done[0]))
		}
		return err
	}
	return nil
}

func move(from, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s is in the way: move it away first", to)
	}
	return os.Rename(from, to)
}

package install

// The indexes that a mod folder's owner has named.

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/internal/keyfile"
	"github.com/perilune-engine/perilune/internal/modfile"
)

// ListName is that of the file, in a mod folder, which has an index on each line.
const ListName = "indexes.txt"

func (i *Installer) listFile() string { return filepath.Join(i.Folder, ListName) }

func (i *Installer) readList() (lines []string, _ error) {
	data, err := os.ReadFile(i.listFile())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for line := range strings.Lines(modfile.Text(data)) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines, err
}

func (i *Installer) writeList(lines []string) error {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line + "\n")
	}
	return keyfile.Save(i.listFile(), []byte(text.String()))
}

// listedIndexes returns the places in the list.
func (i *Installer) listedIndexes() ([]string, error) {
	lines, err := i.readList()
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" || line[0] == '#' }), err
}

// placeOf takes a line of the list. A path in it is from the mod folder, wherever the program was started.
func (i *Installer) placeOf(line string) string {
	if isLink(line) || filepath.IsAbs(line) {
		return line
	}
	return filepath.Join(i.Folder, line)
}

// AddIndex puts an index in the list, if it can be read.
func (i *Installer) AddIndex(ctx context.Context, place string) error {
	if _, err := i.readIndex(ctx, place); err != nil {
		return err
	}
	return i.remember(place)
}

func (i *Installer) remember(place string) error {
	file, fileErr := indexFile(place)
	lines, listErr := i.readList()
	isSame := func(line string) bool {
		other, _ := indexFile(i.placeOf(line)) // one that is malformed is like no other
		return other == file
	}
	if err := errors.Join(fileErr, listErr); err != nil || slices.ContainsFunc(lines, isSame) {
		return err
	}
	return i.writeList(append(lines, file))
}

// RemoveIndex takes a line out of the list.
func (i *Installer) RemoveIndex(place string) error {
	lines, err := i.readList()
	if err != nil {
		return err
	}
	return i.writeList(slices.DeleteFunc(lines, func(line string) bool { return line == place }))
}

func (i *Installer) readIndex(ctx context.Context, place string) (offered []*candidate, _ error) {
	file, err := indexFile(place)
	if err != nil {
		return nil, err
	}
	i.report("Reading "+shown(file), 0)
	var data bytes.Buffer
	file, err = download{place: file, limit: maxIndexBytes, progress: func(int64, int64) {}}.to(ctx, &data)
	if err != nil {
		return nil, err
	}
	releases, err := decodeIndex([]byte(modfile.Text(data.Bytes())))
	if err != nil {
		return nil, fmt.Errorf("cannot use the index %s: %w", shown(file), err)
	}
	for _, release := range releases {
		c := newCandidate(release)
		c.index = file
		offered = append(offered, c)
	}
	return offered, nil
}

// offers is the versions of each mod, by id, with the best first.
type offers map[string][]*candidate

// readOffers takes each mod from the first index that has it, so a later one cannot pass its own off as an update.
// It goes on past an index that it cannot read.
func (i *Installer) readOffers(ctx context.Context) (_ offers, problems []error) {
	listed, err := i.listedIndexes()
	if err != nil {
		return nil, []error{err}
	}
	places := slices.Clone(i.Indexes)
	for _, line := range listed {
		places = append(places, i.placeOf(line))
	}
	all := offers{}
	isRead := map[string]bool{}
	for _, place := range places {
		file, err := indexFile(place)
		if err == nil && isRead[file] {
			continue
		}
		isRead[file] = true
		offered, err := i.readIndex(ctx, place)
		if err != nil {
			problems = append(problems, err)
		}
		slices.SortStableFunc(offered, bestFirst)
		for _, c := range offered {
			if others := all[c.ID]; len(others) == 0 || others[0].index == c.index {
				all[c.ID] = append(others, c)
			}
		}
	}
	return all, problems
}

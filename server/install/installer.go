package install

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// ErrNoIndex is in the error of looking for a mod when no index has been named.
var ErrNoIndex = errors.New("no index has been named")

// Installer changes one mod folder. Each of its changes happens whole, or not at all.
type Installer struct {
	Folder  string
	BuiltIn fs.FS
	// Indexes come before those that the folder lists. Installing from them adds them to that list.
	Indexes []string
	// Report, if set, is told what is going on. The progress is from 0 to 1, or 0 if it is not known.
	Report func(status string, progress float64)
}

func (i *Installer) report(status string, progress float64) {
	if i.Report != nil {
		i.Report(status, progress)
	}
}

// change is one install or update.
type change struct {
	*stage
	resolver
	installed   selection
	usesIndexes bool     // it has read them
	passedOver  []string // why newer versions were not taken
}

func (i *Installer) begin(ctx context.Context) (*change, error) {
	installed, err := i.readInstalled()
	if err != nil {
		return nil, err
	}
	stage, err := i.newStage()
	if err != nil {
		return nil, err
	}
	c := &change{stage: stage, installed: installed}
	// An index that cannot be read is an error, or a later one would supply the mods that it has.
	c.offers = sync.OnceValues(func() (offers, error) {
		offered, problems := i.readOffers(ctx)
		if listed, _ := i.listedIndexes(); len(problems)+len(listed)+len(i.Indexes) == 0 {
			return nil, ErrNoIndex
		}
		c.usesIndexes = len(problems) == 0
		return offered, errors.Join(problems...)
	})
	return c, nil
}

// choose is try, and notes why the best of the candidates is not the one that was taken.
func (c *change) choose(s selection, candidates []*candidate) (selection, error) {
	if len(candidates) == 0 {
		return s, nil
	}
	chosen, conflict := c.try(s, candidates[:1])
	if conflict == nil {
		return chosen, nil
	}
	chosen, _ = c.try(s, candidates[1:]) // its failure is not the cause
	if chosen == nil {
		return nil, conflict
	}
	c.passedOver = append(c.passedOver, fmt.Sprintf("Passed over %s: %v", candidates[0], conflict))
	return chosen, nil
}

// Install installs a mod with all that it needs, and says what it has done. The source is an id, ID@RANGE,
// a zip's path, or a link to a zip, which may end in #sha256=HEX.
func (i *Installer) Install(ctx context.Context, source string) (changes []string, _ error) {
	c, err := i.begin(ctx)
	if err != nil {
		return nil, err
	}
	defer c.discard()
	candidates, err := c.find(ctx, source)
	if err != nil {
		return nil, err
	}
	have := c.installed[candidates[0].ID]
	if have != nil && have.whyFixed != "" {
		return nil, fmt.Errorf("%s %s", have, have.whyFixed)
	}
	chosen, err := c.choose(c.installed, candidates)
	if err != nil {
		return nil, err
	}
	return c.apply(ctx, chosen)
}

// find returns the versions that a source may mean, the best first.
func (c *change) find(ctx context.Context, source string) ([]*candidate, error) {
	id, versions, hasRange := strings.Cut(source, "@")
	if engine.IsModID(id) && !strings.HasSuffix(strings.ToLower(source), ".zip") {
		return c.findOffered(id, versions, hasRange)
	}
	hash := ""
	if isLink(source) {
		source, hash, _ = strings.Cut(source, "#sha256=")
	} else if info, err := os.Stat(source); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: make its zip with perilune-dev pack, or move it to %s", source, c.Folder)
	} else if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file %q: give a zip, a link that starts with https://, "+
			"or a mod's id, which has no capitals or spaces", source)
	}
	fetched, err := c.fetch(ctx, source, modfile.MaxBytes, hash)
	return []*candidate{fetched}, err
}

// findOffered goes back to an older version only if a range asks for it.
func (c *change) findOffered(id, rangeText string, hasRange bool) ([]*candidate, error) {
	versions, err := parseRange(rangeText)
	if err != nil {
		return nil, err
	}
	offered, err := c.offers()
	if err != nil {
		return nil, fmt.Errorf("cannot look for %s: %w", id, err)
	}
	if len(offered[id]) == 0 {
		return nil, fmt.Errorf("no index has a mod %q%s", id, suggest.Hint(id, slices.Sorted(maps.Keys(offered))))
	}
	if have := c.installed[id]; have != nil && !hasRange {
		return append(offered.updating(have, id), have.reconsidered()), nil
	}
	fitting := slices.DeleteFunc(slices.Clone(offered[id]), func(c *candidate) bool { return !versions.Check(c.version) })
	if len(fitting) == 0 {
		return nil, fmt.Errorf("no version of %s is %s: the index has %s", id, versions, listVersions(offered[id]))
	}
	return fitting, nil
}

// reconsidered returns a mod that is installed as if it were new, so that anything which it lacks is fetched.
func (c candidate) reconsidered() *candidate {
	c.isInstalled = false
	return &c
}

// Update installs the newest versions that fit of some mods, or with no ids, of all that are zips.
// Among the changes, it says why any is held back.
func (i *Installer) Update(ctx context.Context, ids ...string) (changes []string, _ error) {
	c, err := i.begin(ctx)
	if err != nil {
		return nil, err
	}
	defer c.discard()
	for _, id := range ids {
		if err := i.checkChangeable(c.installed, id); err != nil {
			return nil, err
		}
	}
	offered, err := c.offers()
	if err != nil {
		return nil, err
	}
	isNamed := len(ids) > 0
	if !isNamed {
		ids = slices.Sorted(maps.Keys(c.installed))
	}
	chosen := c.installed
	for _, id := range ids {
		next, conflict := c.choose(chosen, offered.updating(chosen[id], id))
		switch {
		case conflict != nil && isNamed:
			return nil, conflict
		case conflict != nil:
			c.passedOver = append(c.passedOver, fmt.Sprintf("Kept %s: %v", chosen[id], conflict))
		default:
			chosen = next
		}
	}
	return c.apply(ctx, chosen)
}

// apply fetches and checks all that is new in a selection, and only then changes the mod folder.
func (c *change) apply(ctx context.Context, chosen selection) (changes []string, _ error) {
	var added []*candidate
	var removed []string
	for _, id := range slices.Sorted(maps.Keys(chosen)) {
		next, have := chosen[id], c.installed[id]
		switch {
		case have == nil:
			changes = append(changes, "Installed "+next.String())
		case next.path == have.path:
			continue
		default:
			changes = append(changes, fmt.Sprintf("Installed %s, in place of %s", next, have.Version))
			removed = append(removed, have.zips...)
		}
		added = append(added, next)
	}
	if err := c.prepare(ctx, chosen, added); err != nil {
		return nil, err
	}
	if err := c.commit(added, removed); err != nil {
		return nil, err
	}
	changes = append(changes, c.passedOver...)
	if !c.usesIndexes { // one that is mistyped would make every later change fail
		return changes, nil
	}
	for _, place := range c.Indexes {
		if err := c.remember(place); err != nil {
			changes = append(changes, "Could not add the index to "+c.listFile()+": "+err.Error())
		}
	}
	return changes, nil
}

func (c *change) prepare(ctx context.Context, chosen selection, added []*candidate) error {
	for _, next := range added {
		if next.path != "" {
			continue
		}
		if err := c.fetchOffered(ctx, next); err != nil {
			return err
		}
	}
	if err := c.check(chosen, added); err != nil {
		return err
	}
	return context.Cause(ctx)
}

package mod

// A mod can be kept, and sent to another process, by content: each file under its SHA-256, and an index of
// the files, as JSON, under its own. The index's hash is the mod's content hash.

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/perilune-engine/perilune/net/scene"
)

// ReadContent returns the bytes that have a hash.
type ReadContent func(hash string) ([]byte, error)

// indexedFile is an entry of a mod's index. Indexes are stored, so its form cannot change.
type indexedFile struct {
	Name  string `json:"name"`
	Hash  string `json:"hash"`
	Error string `json:"error,omitempty"` // why it could not be read
}

// index is made when it is first needed.
type index struct {
	once sync.Once
	data []byte
	hash string
}

// Content returns a hash that covers every byte of the mod, unlike Hash.
func (m *Mod) Content() string {
	m.index.once.Do(func() {
		var files []indexedFile
		for _, name := range m.names() {
			entry := indexedFile{Name: name, Hash: m.files[name].Hash()}
			if err := m.files[name].err; err != nil {
				entry.Error = err.Error()
			}
			files = append(files, entry)
		}
		m.index.data, _ = json.Marshal(files) // it has no field that can fail
		m.index.hash = scene.AssetHash(m.index.data)
	})
	return m.index.hash
}

// Contents yields the mod's index and its files, each with its hash.
func (m *Mod) Contents(yield func(hash string, data []byte) bool) {
	if hash := m.Content(); !yield(hash, m.index.data) {
		return
	}
	for _, file := range m.files {
		if !yield(file.Hash(), file.Data) {
			return
		}
	}
}

// Cache makes mods from their content. It keeps the last of each id, so that another version of that
// takes only the files that differ, and compiles only those. Any goroutine may use it.
type Cache struct {
	// Prepare, if set, is given each version of a mod that follows another.
	Prepare func(m, earlier *Mod)

	mutex sync.Mutex
	last  map[string]*Mod
}

// Seed gives it a version of a mod to start from, unless it has one.
func (c *Cache) Seed(m *Mod) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.last[m.ID] == nil {
		c.remember(m)
	}
}

func (c *Cache) remember(m *Mod) {
	if c.last == nil {
		c.last = map[string]*Mod{}
	}
	c.last[m.ID] = m
}

// Mod returns the one that has a content hash.
func (c *Cache) Mod(wanted Listed, read ReadContent) (*Mod, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	last := c.last[wanted.ID]
	if last != nil && last.Content() == wanted.Content && last.Path == wanted.Path {
		return last, nil
	}
	m, err := readMod(wanted, last, read)
	if err != nil {
		return nil, err
	}
	if last != nil && c.Prepare != nil {
		c.Prepare(m, last)
	}
	c.remember(m)
	return m, nil
}

// readMod takes over the files that another version, which may be nil, has too.
func readMod(wanted Listed, other *Mod, read ReadContent) (*Mod, error) {
	data, err := readChecked(read, wanted.Content)
	if err != nil {
		return nil, err
	}
	var entries []indexedFile
	if err := json.Unmarshal(data, &entries); err != nil {
		return nil, fmt.Errorf("its index is damaged: %w", err)
	}
	shared := map[string]*File{}
	files := make([]rawFile, len(entries))
	for i, entry := range entries {
		files[i] = rawFile{name: entry.Name, builtIn: wanted.BuiltIn}
		if entry.Error != "" {
			files[i].err = errors.New(entry.Error)
		} else if file := other.fileWithHash(entry); file != nil {
			shared[entry.Name] = file
			files[i].data = file.Data
		} else if files[i].data, err = readChecked(read, entry.Hash); err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name, err)
		}
	}
	m, fault := assemble(files, "", wanted.Path)
	if fault != nil {
		return nil, fault
	}
	if m.ID != wanted.ID {
		return nil, fmt.Errorf("its content is that of mod %s", m.ID)
	}
	for _, entry := range entries {
		if file := shared[entry.Name]; file != nil {
			m.files[entry.Name] = file
		} else {
			m.files[entry.Name].Hash = func() string { return entry.Hash }
		}
	}
	return m, nil
}

// fileWithHash may be called on nil.
func (m *Mod) fileWithHash(entry indexedFile) *File {
	if m == nil {
		return nil
	}
	if file := m.files[entry.Name]; file != nil && file.err == nil && file.Hash() == entry.Hash {
		return file
	}
	return nil
}

func readChecked(read ReadContent, hash string) ([]byte, error) {
	data, err := read(hash)
	if err == nil && scene.AssetHash(data) != hash {
		return nil, errors.New("what was kept of it is damaged")
	}
	return data, err
}

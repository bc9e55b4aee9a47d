package audio

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"github.com/perilune-engine/perilune/internal/pcm"
)

// maxLibraryBytes bounds the decoded effects: 25 minutes of mono at SampleRate.
const maxLibraryBytes = 256 << 20

// A Sound is the handle of a loaded effect. The zero Sound plays nothing.
type Sound uint32

// A library holds decoded effects. It never reuses a handle.
type library struct {
	mu     sync.Mutex
	clips  map[Sound]*pcm.Clip
	byHash map[[sha256.Size]byte]Sound
	last   Sound
	bytes  int
}

// Load decodes an effect of up to pcm.MaxClipSeconds. Loading
// the same bytes again returns the same handle. It does not keep data.
func (m *Mixer) Load(data []byte) (Sound, error) {
	hash := sha256.Sum256(data)
	if sound := m.library.find(hash); sound != 0 {
		return sound, nil
	}
	clip, err := pcm.Decode(data)
	if err != nil {
		return 0, err
	}
	return m.library.add(hash, &clip)
}

// ForgetExcept frees every loaded effect but those to keep, such as the menu's
// on leaving a server. A forgotten effect fades out, and its handle plays nothing.
func (m *Mixer) ForgetExcept(keep ...Sound) {
	m.library.forgetExcept(keep)
	m.effects.stopExcept(keep)
}

func (l *library) find(hash [sha256.Size]byte) Sound {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byHash[hash]
}

func (l *library) clip(sound Sound) *pcm.Clip {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.clips[sound]
}

func (l *library) add(hash [sha256.Size]byte, clip *pcm.Clip) (Sound, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if sound := l.byHash[hash]; sound != 0 { // another goroutine was quicker
		return sound, nil
	}
	if l.bytes+clipBytes(clip) > maxLibraryBytes {
		return 0, fmt.Errorf("the effects need more than %d MiB once decoded; use fewer or shorter ones", maxLibraryBytes>>20)
	}
	if l.clips == nil {
		l.clips = map[Sound]*pcm.Clip{}
		l.byHash = map[[sha256.Size]byte]Sound{}
	}
	l.last++
	l.clips[l.last] = clip
	l.byHash[hash] = l.last
	l.bytes += clipBytes(clip)
	return l.last, nil
}

func (l *library) forgetExcept(keep []Sound) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for hash, sound := range l.byHash {
		if !slices.Contains(keep, sound) {
			l.bytes -= clipBytes(l.clips[sound])
			delete(l.clips, sound)
			delete(l.byHash, hash)
		}
	}
}

// clipBytes goes by capacity, since a file may claim more frames than it holds.
func clipBytes(clip *pcm.Clip) int { return 4 * cap(clip.Samples) }

package remote

// How a session gets a match's catalog and assets.

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

func (s *Session) startDownload(catalog *scene.Catalog, revision bool) (*download, error) {
	if err := catalog.Check(); err != nil {
		return nil, fmt.Errorf("it offered %w", err)
	}
	if s.options.SkipAssets {
		catalog.Assets = nil
	}
	return startDownload(catalog, s.options.Cache, s.assets, revision), nil
}

func (s *Session) handleOffer(m *protocol.Offer) error {
	assets, err := s.startDownload(m.Catalog, false)
	if err != nil {
		return err
	}
	s.phase = Downloading
	s.offer = m.Number
	s.assets = assets
	s.revision = nil
	s.fetcher.restart()
	s.lobby.Result = nil
	s.lobby.LagReport = protocol.LagReport{}
	s.conn.send(&protocol.Want{Offer: m.Number, From: assets.missing()})
	return nil
}

func (s *Session) handleRevision(m *protocol.Revision) (err error) {
	if s.assets == nil || s.phase == Downloading {
		return errors.New("it changed a game too early")
	}
	s.revision, err = s.startDownload(m.Catalog, true)
	return err
}

func (s *Session) handleAssetPart(m *protocol.AssetPart) error {
	if s.options.SkipAssets { // those of a revision come unasked
		return nil
	}
	if s.assets == nil {
		return errUnasked
	}
	target := cmp.Or(s.revision, s.assets)
	err := target.add(m)
	isRecording := s.phase == Playing && s.options.Recorder != nil
	if f := target.file(m.Hash); isRecording && f != nil && f.isAudio && f.isWhole() {
		s.options.Recorder.AddAsset(f.hash, f.data)
	}
	return err
}

// fetchAudio lets nothing hold up a match that is about to start.
func (s *Session) fetchAudio() {
	isWaiting := s.lobby.Room != nil && s.lobby.Room.WaitForReady && !s.lobby.Room.Playing
	isInTheRoom := isWaiting && (s.phase == Loaded || s.phase == Seating)
	if s.revision != nil || s.phase != Playing && !isInTheRoom {
		return
	}
	var playing string
	if s.phase == Playing {
		if music := s.Catalog().Music.At(s.View().Scene.Stage().Music); music != nil {
			playing = cmp.Or(s.Catalog().Assets.At(music.Asset), &scene.Asset{}).Hash
		}
	}
	if request := s.fetcher.next(s.assets, playing); request != nil {
		s.conn.send(request)
	}
}

func (s *Session) finishDownload() {
	if s.phase == Downloading && s.assets.complete() {
		s.phase = Loaded
	}
	if s.revision != nil && s.revision.complete() {
		s.assets, s.revision = s.revision, nil
		s.fetcher.restart()
		if s.match != nil {
			s.match.view.SetCatalog(s.Catalog())
		}
		if s.phase == Playing && s.options.Recorder != nil {
			s.options.Recorder.Revise(s.Catalog(), s.assets.byHash())
		}
	}
}

// Catalog returns the match's catalog, from Downloading on. A new match has a new one, and a reload may bring one.
// Its sizes, counts and references are as the server sent them, and may be nonsense.
func (s *Session) Catalog() *scene.Catalog { return s.assets.catalog }

// Progress returns the bytes of assets that are here, and of all that play waits for, from Downloading on.
func (s *Session) Progress() (have, total int) { return s.assets.have, s.assets.total }

// Asset returns an asset's bytes, from Loaded on, or nil if there is no such asset, or it is audio that has
// yet to come.
func (s *Session) Asset(ref scene.Ref) []byte {
	if asset := s.Catalog().Assets.At(ref); asset != nil && s.assets.files[asset.Hash].isWhole() {
		return s.assets.files[asset.Hash].data
	}
	return nil
}

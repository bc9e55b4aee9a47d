package server_test

import (
	"os"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/internal/config"
)

func TestPlayGoesOnFromAReleasedDatabase(t *testing.T) {
	settings := config.Default() // so the mod of the journal is not installed
	settings.Listen = "127.0.0.1:0"
	simulateWith(t, settings, func(s *simulation) {
		s.stop()
		s.dataDir = s.TempDir()
		must(s.T, os.CopyFS(s.dataDir, os.DirFS("../../../testdata/v2/server")))
		s.start()
		s.expectClosed(s.connect(remote.Options{Key: keyOf("Pest")}), "a sample")

		bo := s.joinAs("Bo", protocol.Enter{Room: "PXTRPJ"})
		s.until("the match to go on", bo.isPlayingOn)
		bo.Say("/tally:earn 2")
		s.until("its score and its store", func() bool { return s.logged("has 42 in 3") == 1 })
		if result := s.finish(bo, "/tally:end"); result.Score != 42 || result.Rank != 2 {
			s.Errorf("the resumed match ends with %+v", result)
		}

		enter := protocol.Enter{Create: &protocol.Plan{Continue: "MQMSKMIRWUGFSCEDM2BDJ3EKDM", Private: true}}
		ada := s.seat(s.connect(remote.Options{Key: keyOf("Ada"), SkipAssets: true, Enter: enter}))
		s.until("the campaign's score", func() bool { return strings.Contains(strings.Join(ada.texts(), " "), "8940") })
	})
}

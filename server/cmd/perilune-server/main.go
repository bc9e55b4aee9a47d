// Command perilune-server runs matches for the players who connect to it.
package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/perilune-engine/perilune/internal/brand/own"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/server/install"
	"github.com/perilune-engine/perilune/server/internal/admin"
	"github.com/perilune-engine/perilune/server/internal/asynclog"
	"github.com/perilune-engine/perilune/server/internal/ownaddress"
	"github.com/perilune-engine/perilune/server/internal/server"
	"github.com/perilune-engine/perilune/server/internal/web"
	"github.com/perilune-engine/perilune/server/internal/worker/child"
	"github.com/perilune-engine/perilune/server/internal/worker/confine"
)

// stopWithin is how long stopping may take, though a script or the disk is stuck. The log gets half a second more.
const stopWithin = 4 * time.Second

// timerSlack is how late the server's timers may be, and so a tick. It saves about a tenth of the CPU time.
const timerSlack = 500 * time.Microsecond

func main() {
	child.RunIfWorker()
	confine.RelaxTimers(timerSlack)
	looks, err := own.Brand()
	if err != nil {
		program.Exit(filepath.Base(os.Args[0]), err)
	}
	f := flags{brand: looks}
	name := looks.ServerProgram()
	program.Parse(name, "Runs "+looks.Title+" matches for the players who connect. config.toml explains the settings.", &f)
	program.Exit(name, run(&f))
}

func run(f *flags) error {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	stopWhenAsked(func() { stop(server.ErrStopping) }, f.Child && !f.ModJob)

	dataDir, err := program.DataDirOf(f.brand.ID, f.Data)
	if err != nil {
		return err
	}
	settings, err := f.settings(dataDir, nil)
	if err != nil {
		return err
	}
	if f.ModJob {
		return doModJob(ctx, settings.Mods)
	}
	stderr := asynclog.New(os.Stderr)
	defer stderr.Close()
	log := slog.New(slog.NewTextHandler(stderr, nil))

	h := &host{flags: f, dataDir: dataDir, log: log}
	if err := h.open(settings); err != nil {
		return err
	}
	if !f.Child {
		go admin.ServeTerminal(os.Stdin, os.Stdout, func(line string) []string { return h.current.Load().RunCommand(line) })
	}
	served := make(chan error, 1)
	go func() { served <- h.serve(ctx) }()
	return awaitEnd(ctx, served)
}

func doModJob(ctx context.Context, folder string) error {
	builtIn, err := server.BuiltInMods()
	if err != nil {
		return err
	}
	installer := install.Installer{Folder: folder, BuiltIn: builtIn}
	return installer.ServeJob(ctx, os.Stdin, os.Stdout)
}

// awaitEnd waits for a server, but once ctx has ended, not for long.
func awaitEnd(ctx context.Context, served <-chan error) error {
	select {
	case err := <-served:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-served:
		return err
	case <-time.After(stopWithin):
		return errors.New("gave up waiting for the last matches to be saved")
	}
}

func logAddresses(s *server.Server, log *slog.Logger, client string, details ...any) {
	log.Info("to join, run: "+client+" "+s.PublicAddress().String(), append(details, "key", s.Fingerprint())...)
	if link, exists := s.Link(); exists {
		log.Info("or open: "+link.String(), "http", s.WebAddress())
		if !web.HasClient() {
			log.Warn(web.HowToGetClient)
		}
	}
	own := ownaddress.All()
	if len(own) > 1 && own[0] == s.PublicAddress().Host {
		log.Info("on its other networks, this machine is " + strings.Join(own[1:], ", "))
	}
	if address := s.MetricsAddress(); address != "" {
		log.Info("serving /metrics and /healthz", "metrics", address)
	}
}

func stopWhenAsked(stop func(), isChild bool) {
	signal.Ignore(ignoredSignals...)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		signal.Stop(signals) // so that a second one ends the process at once
		stop()
	}()
	if isChild {
		go func() {
			_, _ = io.Copy(io.Discard, os.Stdin) // the pipe closes however the parent ends
			stop()
		}()
	}
}

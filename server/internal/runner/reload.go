package runner

// ReloadEarly serves a Reload that is the next request, so that it need not wait for a tick.
// Only the host may call it, from within AwaitBeat.
func (r *Runner) ReloadEarly() {
	if r.ended || !r.inbox.isReloadNext() {
		return
	}
	r.serve(r.inbox.takeRequest())
	r.reloadIfPending()
}

// reloadIfPending gives the game the newest mods, if they have changed and it is this match's turn.
func (r *Runner) reloadIfPending() {
	if !r.reloadPending {
		return
	}
	if hasTurn := r.parent.TryTurnToLoad(); !hasTurn {
		return
	}
	r.reloadPending = false
	mods := r.host.Mods()
	var err error
	r.host.Work(Heavy, func() { err = r.game.Reload(mods) })
	r.parent.Send(&Reloaded{Error: errorText(err)})
	if err != nil {
		return
	}
	r.mods = mods
	r.publishMedia()
	r.meter.reportMemory(r.game)
	r.controller.AfterReload()
}

// publishMedia sends the catalog and its assets, if the game has another than was last sent.
func (r *Runner) publishMedia() {
	if r.published != r.game.Catalog() {
		r.published = r.game.Catalog()
		r.parent.Send(&MediaChanged{Catalog: r.published, Assets: r.game.Assets(), Made: r.game.MadeAssets()})
	}
}

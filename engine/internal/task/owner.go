package task

import "slices"

// Owner is what tasks and handlers end with: an entity, a scope or the match. It must not be copied once it is used.
type Owner struct {
	ending
	// Root, if set, is the owner of the entity's run that this one is, or was opened by.
	Root *Owner

	tasks   list[*Task] // those that have not ended, and the scopes that hold any such
	running int         // the scripts that are running on its behalf
	within  *scopeNode  // the innermost scope: its own, or the one that its entity was spawned in
	scope   *scope      // if it is one
}

// scope is an owner that a task has opened.
type scope struct {
	Owner
	task *Task
	// successor is what cancelling it cancels: its task, until another scope takes its place.
	successor *forwardRef[Task]
	node      *forwardRef[scopeNode]
	// payers is the mods that opened it and the scopes that own it. Switching off any of them ends it.
	payers []*Payer
	// covered says that its mod also opened one that owns it, so the mod needs no record of this one.
	covered bool
}

func newScope(t *Task) *scope {
	outer := t.owner
	c := &scope{task: t, successor: &forwardRef[Task]{target: t}}
	c.Owner = Owner{Root: outer.Root, within: newScopeNode(outer.within), scope: c}
	c.node = c.within.alias
	if outer.scope != nil {
		c.payers = outer.scope.payers
	}
	c.covered = slices.Contains(c.payers, t.Payer)
	if !c.covered {
		c.payers = append(slices.Clip(c.payers), t.Payer)
	}
	return c
}

// JoinScopeOf puts a new owner within the same scope as another. It must be given to End some day.
func (o *Owner) JoinScopeOf(other *Owner) {
	o.within = other.within
	if o.within != nil {
		o.within.owners++
	}
}

// Idle tells whether it has no task or handler left.
func (o *Owner) Idle() bool { return o.tasks.empty() }

// End cancels all that an owner has.
func (s *Scheduler) End(o *Owner) {
	if o.ended {
		return
	}
	s.markEnded(&o.ending)
	for !o.tasks.empty() {
		s.Cancel(o.tasks.first.item)
	}
	o.releaseIfDone()
}

// releaseIfDone lets go of an owner that can start nothing more. A scope whose task has returned goes once it is empty.
// If all that it holds is another scope, that takes its place, so that a chain of them never grows.
func (o *Owner) releaseIfDone() {
	if o.running > 0 {
		return
	}
	if c := o.scope; c != nil && c.task.ended && !o.ended {
		if o.tasks.empty() {
			o.ended = true
			c.task.detach()
		} else if c.covered && o.tasks.hasOne() && o.tasks.first.item.IsScope() {
			o.ended = true
			c.replaceWith(o.tasks.first.item)
		}
	}
	if o.ended && o.within != nil {
		o.within.release()
		o.within = nil
	}
}

func (c *scope) replaceWith(successor *Task) {
	c.task.inOwner.replaceWith(&successor.inOwner)
	c.task.inPayer.remove()
	successor.owner = c.task.owner
	c.task.owner = nil
	c.successor.redirect(successor.scope.successor)
}

// Places yields where each task of an owner, and of its scopes, is asleep.
func (o *Owner) Places(yield func(file string, line int)) {
	for k := o.tasks.first; k != nil; k = k.next {
		if k.item.thread != nil {
			yield(k.item.Place())
		}
		if k.item.IsScope() {
			k.item.scope.Places(yield)
		}
	}
}

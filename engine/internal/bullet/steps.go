package bullet

// A plan as a script gives it, and the limits that it must keep to. plans.go follows it.

import (
	"errors"
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Step is a motion.Step, with what only the server knows of it.
type Step[Tag any] struct {
	motion.Step
	Target ecs.Entity // if set, it aims at this, and not at the nearest of its Team
	// These replace the volley's, if it sets the bullet.
	Kind *scene.Bullet
	Tag  Tag
}

// Plan is how a pattern departs from its first curve.
type Plan[Tag any] struct {
	Bounces int
	Steps   []Step[Tag] // in order of At
}

// bounded returns the plan that the scene is given, whose steps end within the longest life.
// It uses the memory of some steps.
func (p Plan[Tag]) bounded(steps []motion.Step) motion.Plan {
	plan := motion.Plan{Bounces: p.Bounces, Steps: slices.Grow(steps[:0], len(p.Steps))}
	for i := range p.Steps {
		if step := p.Steps[i].Step; step.At <= scene.MaxLife {
			step.Life = min(step.Life, scene.MaxLife-step.At)
			plan.Steps = append(plan.Steps, step)
		}
	}
	return plan
}

// reboundBytes is the most by which a rebound's plan is longer than its parent's.
const reboundBytes = 3

var errTooManySteps = errors.New("the volley has more steps and changes than can be sent; " +
	"there is room for about 80 changes of speed, or 40 of aim")

// AppendTo appends a plan as the scene holds it, or fails if a pattern's first volley cannot have it.
func (p Plan[Tag]) AppendTo(dst []byte, pattern *motion.Volley) ([]byte, error) {
	plan := p.bounded(nil)
	plan.Size = sizeFor(&plan, pattern)
	return appendChecked(dst, &plan, pattern)
}

// sizeFor returns the Size at which a volley can hold all that its bullets split into.
func sizeFor(plan *motion.Plan, pattern *motion.Volley) int {
	_, offspring := motion.Offspring(plan.Steps, 0)
	if size := max(1, motion.MaxOffspring/offspring); size < pattern.Size() {
		return size
	}
	return 0
}

func appendChecked(dst []byte, plan *motion.Plan, pattern *motion.Volley) ([]byte, error) {
	splits, aims := plan.Tally()
	_, offspring := motion.Offspring(plan.Steps, plan.From)
	start := len(dst)
	dst = scene.AppendPlan(dst, plan)
	switch held := plan.Held(pattern); {
	case splits > motion.MaxSplits:
		return dst, fmt.Errorf("the steps are too deep: a bullet can split at most %d times", motion.MaxSplits)
	case offspring > motion.MaxOffspring:
		return dst, fmt.Errorf("one bullet can split into at most %d, counting each generation", motion.MaxOffspring-1)
	case offspring*held > motion.MaxOffspring:
		return dst, fmt.Errorf("a change can split %d bullets into at most %d each; a step of fire has no such limit",
			held, motion.MaxOffspring/held-1)
	case aims > scene.MaxAims:
		return dst, fmt.Errorf("at most %d of a volley's steps can aim", scene.MaxAims)
	case len(plan.Steps) > scene.MaxSteps || len(dst)-start > scene.MaxPlanBytes-reboundBytes:
		return dst, errTooManySteps
	}
	return dst, nil
}

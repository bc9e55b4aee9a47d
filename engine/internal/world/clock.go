package world

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// clock is the present tick, and the catalog whose tracks are needed to evaluate a path at it.
type clock struct {
	now     int
	catalog *scene.Catalog
}

func (c *clock) position(path *motion.Path) motion.Vec {
	return path.At(float64(c.now), c.catalog.Tracks)
}

func (c *clock) angle(path *motion.Path) float64 {
	return path.AngleAt(float64(c.now), c.catalog.Tracks)
}

func (c *clock) pose(path *motion.Path) motion.Pose { return c.poseAt(path, float64(c.now)) }

func (c *clock) poseAt(path *motion.Path, tick float64) motion.Pose {
	return path.PoseAt(tick, c.catalog.Tracks)
}

// Package effects holds the recipe of each sound effect.
package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// A Recipe makes an effect, at any level.
type Recipe func() synth.Signal

// Game lists the effects of the campaign, by file name.
func Game() map[string]Recipe {
	return map[string]Recipe{
		"shot": shot, "missile": missile, "charge": charge, "charge_full": chargeFull,
		"beam": beam, "beam_big": beamBig, "hit": hit, "deflect": deflect,
		"dock": dock, "launch": launch, "recall": recall, "ray": ray,

		"enemy_shot": enemyShot, "enemy_shot_big": enemyShotBig, "lock_on": lockOn, "dash": dash,
		"laser_charge": laserCharge, "laser": laser, "shutter": shutter, "clang": clang,
		"squelch": squelch, "chomp": chomp, "serpent_roar": serpentRoar,

		"blast_small": blastSmall, "blast_medium": blastMedium, "blast_big": blastBig, "blast_boss": blastBoss,
		"ship_lost": shipLost, "shield_break": shieldBreak,

		"respawn": respawn, "pickup": pickup, "gem": gem, "graze": graze, "extra_life": extraLife,
		"siren": siren, "warning": warning, "tally": tally, "stage_start": stageStart,

		"ice_break": iceBreak, "ice_grow": iceGrow,
		"stamp": stamp, "steam": steam, "whistle": whistle,
		"tinkle": tinkle, "toll": toll,
	}
}

// Menu lists the effects that the client embeds, by file name.
func Menu() map[string]Recipe {
	return map[string]Recipe{
		"menu_move": menuMove, "menu_accept": menuAccept, "menu_back": menuBack, "menu_error": menuError,
	}
}

// Render makes the effect with no offset, silent ends, and a peak of -1 dB.
func (r Recipe) Render() synth.Signal {
	s := r().HighPass(35).Faded(0.0005, 0.008)
	return s.Gain(synth.Decibels(-1) / s.Peak())
}

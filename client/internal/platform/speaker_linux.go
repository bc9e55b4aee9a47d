package platform

import "github.com/ebitengine/purego"

// silenceDriverLog stops ALSA from printing a page of errors when there is no sound card.
func silenceDriverLog() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return // a library that is absent prints nothing
	}
	var setHandler func(handler uintptr) int32
	purego.RegisterLibFunc(&setHandler, alsa, "snd_lib_error_set_handler")
	setHandler(purego.NewCallback(func() {}))
}

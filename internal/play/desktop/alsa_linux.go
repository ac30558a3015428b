package desktop

import "github.com/ebitengine/purego"

// quietSoundSystem stops ALSA from printing a screenful when it finds no device; oto's error has the cause. It uses
// purego as oto does, and gives ALSA a function of its own that does nothing as the handler of errors.
func quietSoundSystem() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, _ := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	harmless, _ := purego.Dlsym(alsa, "snd_asoundlib_version")
	if setHandler != 0 && harmless != 0 {
		purego.SyscallN(setHandler, harmless)
	}
}

package drive

import (
	"hash/crc32"

	"github.com/sixer-emu/sixer/console"
)

// longestFrame is more lines than pass before the console gives up on a VSYNC. It bounds the memory of a caller that
// runs on all the same.
const longestFrame = (console.PatienceSeconds + 1) * 60 * frameLines

// LastFrame returns the last frame that ended, whole however long it was. It is good until the console runs again.
func (r *Runner) LastFrame() *console.Frame { return r.last }

// KeepLastFrame makes LastFrame outlast whatever is done to the console without the runner, such as a Restore.
func (r *Runner) KeepLastFrame() {
	if r.last == &r.kept {
		return
	}
	r.keep(r.last, append(r.kept.Video[:0], r.last.Video...), append(r.kept.Audio[:0], r.last.Audio...))
}

func (r *Runner) keep(frame *console.Frame, video, audio []byte) {
	r.kept = *frame
	r.kept.Video, r.kept.Audio = video, audio
	r.last = &r.kept
}

// join copies only the frames that come in pieces, which are rare.
func (r *Runner) join(piece *console.Frame) {
	if piece.Ended && len(r.pieces.Video) == 0 {
		r.last = piece
		return
	}
	if piece.Number >= 0 && piece.Lines <= longestFrame {
		r.pieces.Video = append(r.pieces.Video, piece.Video...)
		r.pieces.Audio = append(r.pieces.Audio, piece.Audio...)
	}
	if piece.Ended {
		r.keep(piece, r.pieces.Video, r.pieces.Audio)
		r.kept.VideoChecksum = crc32.ChecksumIEEE(r.kept.Video)
		r.pieces = console.Frame{}
	}
}

// SecondVSyncLines is the most lines after a VSYNC within which a television takes another for part of the first. The
// console starts a frame at each, but a picture is of both together.
const SecondVSyncLines = 8

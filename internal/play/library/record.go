package library

import (
	"path/filepath"
	"time"

	"github.com/sixer-emu/sixer/internal/files/jsonfile"
)

const (
	recordName    = "library.json"
	recordVersion = 1
	maxRecordSize = 32 << 20
)

// A record is what the user has chosen and done in the library. The JSON names are the layout of its file.
type record struct {
	Version    int                  `json:"version"`
	Folders    []string             `json:"folders"` // absolute paths, none within another
	Order      Order                `json:"order"`
	Favourites map[string]bool      `json:"favourites"` // by ROM.key
	Played     map[string]time.Time `json:"played"`     // by ROM.ImageID
}

func recordFile(config Config) jsonfile.File[record] {
	return jsonfile.File[record]{
		Storage: config.Storage, Path: filepath.Join(config.Folder, recordName),
		Version: recordVersion, MaxSize: maxRecordSize,
		Default: func() record { return record{Version: recordVersion, Order: ByTitle} },
		Mend: func(r *record) {
			if r.Favourites == nil {
				r.Favourites = map[string]bool{}
			}
			if r.Played == nil {
				r.Played = map[string]time.Time{}
			}
		},
	}
}

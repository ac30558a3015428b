package library

import (
	"bytes"
	"encoding/json"
	"image"
	"image/draw"
	"image/png"
	"path/filepath"

	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/tia"
)

// The cache holds nothing that cannot be made again, so a failure to read or write it is not worth a message.
// A change to how names or pictures are made needs a new number in these names.
const (
	indexName    = "index-1.json"
	picturesName = "pictures-1"

	maxIndexSize, maxPictureSize = 64 << 20, 1 << 20
)

// An index has the ROMs of each file that has been read. Its keys have no Number.
type index map[Source][]*ROM

func readIndex(config Config) index {
	var roms []ROM
	if config.Cache == "" {
		return nil
	}
	data, err := userfile.ReadFrom(config.Storage, filepath.Join(config.Cache, indexName), maxIndexSize)
	if err != nil || json.Unmarshal(data, &roms) != nil {
		return nil
	}
	files, failed := index{}, map[Source]bool{}
	for i := range roms {
		file := roms[i].Source
		file.Number = 0
		files[file] = append(files[file], &roms[i])
		if roms[i].Number == 0 && roms[i].Problem != "" {
			failed[file] = true
		}
	}
	for file := range failed { // the cause may have passed, such as a want of permission
		delete(files, file)
	}
	return files
}

func writeIndex(config Config, roms []*ROM) {
	if data, err := json.Marshal(roms); err == nil {
		writeToCache(config, indexName, data)
	}
}

func writeToCache(config Config, name string, data []byte) {
	path := filepath.Join(config.Cache, name)
	if config.Cache != "" && config.Storage.MakeFolder(filepath.Dir(path)) == nil {
		_ = config.Storage.Write(path, data)
	}
}

func pictureName(source Source) string { return filepath.Join(picturesName, source.id()+".png") }

// readPicture returns nil if the cache has no picture of a ROM.
func readPicture(config Config, source Source) *image.RGBA {
	const mostLines = 400
	if config.Cache == "" {
		return nil
	}
	data, err := userfile.ReadFrom(config.Storage, filepath.Join(config.Cache, pictureName(source)), maxPictureSize)
	if err != nil {
		return nil
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width != tia.Width || size.Height > mostLines {
		return nil
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

func writePicture(config Config, source Source, picture *image.RGBA) {
	var file bytes.Buffer
	if png.Encode(&file, picture) == nil {
		writeToCache(config, pictureName(source), file.Bytes())
	}
}

// removeOtherPictures removes the pictures of files that have changed, or have left the library.
func removeOtherPictures(config Config, roms []*ROM) {
	if config.Cache == "" {
		return
	}
	wanted := map[string]bool{}
	for _, rom := range roms {
		wanted[pictureName(rom.Source)] = true
	}
	entries, _ := config.Storage.ReadDir(filepath.Join(config.Cache, picturesName))
	for _, entry := range entries {
		name := filepath.Join(picturesName, entry.Name())
		if filepath.Ext(name) == ".png" && !wanted[name] {
			_ = config.Storage.Remove(filepath.Join(config.Cache, name))
		}
	}
}

package dungeon

const (
	maxWrites        = 1 << 21
	maxCaptions      = 60
	stagesPerCaption = 20
	tileBits         = 8
)

// diary records how a map was drawn, cheaply enough to be on for every generation.
type diary struct {
	building bool     // a generator or a rule is at work
	edited   bool     // the map was changed at some other time
	writes   []uint32 // a cell's index and its new tile
	chapters []chapter
	latest   stroke
}

// chapter is the strokes made under one caption.
type chapter struct {
	caption string
	strokes []stroke
}

// stroke is how far the drawing had got after one call by a script.
type stroke struct {
	writes, monsters int32
	avatar           bool
}

func (d *diary) note(index int, tile TileID) {
	if d.noteChange(); d.open() {
		d.writes = append(d.writes, uint32(index)<<tileBits|uint32(tile))
	}
}

func (d *diary) noteChange() { d.edited = d.edited || !d.building }

func (d *diary) open() bool { return d.building && !d.edited && len(d.writes) < maxWrites }

// Build runs work, which is the map's recipe or a part of it, and records its stages.
func (m *Map) Build(work func()) {
	defer func(outer bool) { m.diary.building = outer }(m.diary.building)
	m.diary.building = true
	work()
}

// FromRecipe reports whether the map is finished and just as its recipe made it, so that
// generating it again would lose nothing.
func (m *Map) FromRecipe() bool {
	return m.Recipe.Generator != "" && !m.diary.edited && !m.diary.building
}

// Caption names the stages that follow.
func (m *Map) Caption(caption string) {
	d := &m.diary
	if last := len(d.chapters) - 1; last >= 0 && len(d.chapters[last].strokes) == 0 {
		d.chapters = d.chapters[:last]
	}
	if d.open() && len(d.chapters) < maxCaptions {
		d.chapters = append(d.chapters, chapter{caption: caption})
	}
}

// EndStroke makes what was drawn since the last call a stage, under the latest Caption.
func (m *Map) EndStroke() {
	d := &m.diary
	if !d.open() || len(d.chapters) == 0 {
		return
	}
	now := stroke{int32(len(d.writes)), int32(len(m.monsters)), m.hasAvatar}
	if c := &d.chapters[len(d.chapters)-1]; now != d.latest {
		c.strokes, d.latest = append(c.strokes, now), now
	}
}

// Stage is one moment of a map's generation.
type Stage struct {
	Caption string
	of      *Map
	stroke  *stroke // nil for the map as it is now
}

// Stages lists the moments from the empty map to the finished one. Where a caption has many,
// it gives an even choice of them.
func (m *Map) Stages() []Stage {
	var stages []Stage
	if len(m.diary.chapters) > 0 {
		stages = append(stages, Stage{"empty", m, &stroke{}})
	}
	for _, c := range m.diary.chapters {
		count := min(len(c.strokes), stagesPerCaption)
		for i := 1; i <= count; i++ {
			stages = append(stages, Stage{c.caption, m, &c.strokes[i*len(c.strokes)/count-1]})
		}
	}
	return append(stages, Stage{Caption: "finished", of: m})
}

// Map returns the map as it was at the stage. The caller must not change it.
func (s Stage) Map() *Map {
	if s.stroke == nil {
		return s.of
	}
	then := s.of.Clone()
	clear(then.cells)
	for _, write := range s.of.diary.writes[:s.stroke.writes] {
		then.cells[write>>tileBits] = TileID(write)
	}
	then.monsters = then.monsters[:min(int(s.stroke.monsters), len(then.monsters))]
	then.hasAvatar = s.stroke.avatar
	return then
}

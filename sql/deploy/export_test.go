package deploy

import "slices"

// WithShipped makes options deploy as a version of Strata that ships the engine and these pipelines.
func WithShipped(options Options, pipelines ...Source) Options {
	sources, _ := shipped() // every deploy reports the error
	options.available = slices.Concat(sources[:1], pipelines)
	return options
}

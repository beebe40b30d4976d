muster_stage(USES layout PACKAGES cairo cairo-pdf libpng)
muster_module(jpeg gdk-pixbuf-2.0 cairo)
muster_module(svg librsvg-2.0 cairo)

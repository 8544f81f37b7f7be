- id: acrolex
  name: acrolex check
  description: Report acronyms that are undefined, defined late or twice, or unused.
  entry: acrolex check
  language: python
  files: (?i)\.(md|markdown|tex|txt)$
  exclude: (^|/)((requirements|constraints)[^/]*|CMakeLists|LICENSE)\.txt$
  require_serial: true # so that --together sees all the files in one run

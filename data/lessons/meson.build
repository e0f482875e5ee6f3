learn_resources = gnome.compile_resources(
  'lessons-resources',
  'lessons.gresource.xml',
  c_name: 'hearts_lessons',
)

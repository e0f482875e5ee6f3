subdir('expert')

"""Category trees and the file formats that define them."""
